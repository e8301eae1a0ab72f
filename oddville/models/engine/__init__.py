"""Runs a local network: packed batches for most architectures, a plain loop for the rest."""
