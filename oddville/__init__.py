"""A town of language-model residents whose biases are set by number."""

__version__ = "0.1.0"
