"""What every experiment shares: settings, the resumable trial log, statistics, charts and the report."""
