"""What a run is measured by, at its end or at any tick before it."""
