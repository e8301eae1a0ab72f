"""The papers' experiments, studies, statistics and reports."""
