"""The town's story: the log's events, sorted into gatherings, rumours, feuds and the like."""
