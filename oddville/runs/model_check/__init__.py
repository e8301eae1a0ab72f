"""Whether a model reads well enough to be a town's residents."""
