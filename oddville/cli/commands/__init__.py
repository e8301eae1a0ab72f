"""One module a command; each has `register(app)` and imports heavy code only when it runs."""
