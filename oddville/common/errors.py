"""Failures that a user can act on. The command line prints the message and exits with `exit_code`."""

import errno


class OddvilleError(Exception):
    exit_code = 1


class InputError(OddvilleError):
    """A file, flag or name that the user gave is wrong. The message names the place and the cause."""

    exit_code = 2


class ResumableStop(OddvilleError):
    """Work stopped with nothing lost: a spent budget or quota, an outage, a full disk, an interrupt."""

    exit_code = 3


class CannotWrite(OddvilleError, OSError):
    """The system refused a write. It is an OSError too, for callers that handle those."""

    @classmethod
    def to(cls, path: object, error: OSError) -> "CannotWrite":
        is_full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        cause = error.strerror or str(error)
        advice = "Make room on the disk, and try again." if is_full else "Use a folder that you can write to."
        failure = cls(f"Cannot write to {path}: {cause}. {advice}")
        failure.strerror = cause
        failure.exit_code = (ResumableStop if is_full else InputError).exit_code
        return failure
