"""Failures that a user can act on. The command line prints the message and exits with `exit_code`."""


class OddvilleError(Exception):
    exit_code = 1


class InputError(OddvilleError):
    """A file, flag or name that the user gave is wrong. The message names the place and the cause."""

    exit_code = 2


class ResumableStop(OddvilleError):
    """Work stopped with nothing lost: a spent budget or quota, an outage, a full disk, an interrupt."""

    exit_code = 3
