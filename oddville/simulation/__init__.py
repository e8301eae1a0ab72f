"""The tick loop, scenarios, the run store and export."""
