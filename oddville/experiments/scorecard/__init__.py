"""Residents beside real people."""
