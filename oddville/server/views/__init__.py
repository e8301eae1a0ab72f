"""What the browser is shown, read from a run's log. Nothing here writes, and nothing looks past its tick."""
