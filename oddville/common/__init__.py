"""Errors, seeds and the readers of users' files."""
