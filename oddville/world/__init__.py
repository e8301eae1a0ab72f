"""Clock, map, paths, objects and tile events."""
