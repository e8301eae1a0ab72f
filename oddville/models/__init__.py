"""The language-model interface, its back ends and embeddings."""
