"""One resident's mind."""
