"""Forming and recalling memories."""
