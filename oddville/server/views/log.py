"""Moved to `oddville.runs.log`."""

from oddville.runs.log import open_log

__all__ = ["open_log"]
