"""What a resident could say next, and how they choose."""
