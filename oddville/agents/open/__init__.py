"""The open mind: the model writes plans, ideas, lines and reflections under schemas, from a full briefing."""
