"""The rules between residents: the only writer of the state that they share."""
