"""Residents' moods beside those of people who reported theirs ten times a day."""
