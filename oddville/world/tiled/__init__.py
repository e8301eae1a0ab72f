"""Reads a Tiled map into a town."""
