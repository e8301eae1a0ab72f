"""Times the local engine against a plain transformers loop, on the requests that a town really makes."""
