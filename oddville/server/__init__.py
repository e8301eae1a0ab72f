"""Streams a run to browsers and takes their control inputs."""
