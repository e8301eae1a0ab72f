"""What passes between residents: talk, claims, ties and commitments."""
