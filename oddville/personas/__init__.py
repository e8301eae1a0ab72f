"""The persona type, the casts and importers."""
