"""What `oddville check` does: tell the kind of a file, and read it as a run would."""
