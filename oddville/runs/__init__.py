"""Stored runs: writing, reading, resuming, forking, exporting and interviewing them."""
