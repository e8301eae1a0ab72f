"""Studies: arms × paired seeds from one file, with effects, intervals and a report."""
