"""Draws the default town and its residents. Run `python -m tools.art` from the repository's root."""
