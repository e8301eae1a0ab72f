"""Each importer turns one format's entry into the keys of a `Persona`."""
