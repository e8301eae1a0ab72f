"""What a scenario can schedule, and a viewer can send."""
