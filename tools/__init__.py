"""Tools for developing Oddville. They are not part of the package."""
