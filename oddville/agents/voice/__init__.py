"""Puts a move and its content into words."""
