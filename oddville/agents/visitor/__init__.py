"""A visitor's words: reading them as a move or an intention, and a resident's reply."""
