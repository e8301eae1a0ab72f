"""What lasts inside a resident: low mood, anxiety, weighty events and coping. Fiction, and not clinical."""
