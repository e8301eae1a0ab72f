"""Names for the folders that the server makes. A browser never chooses a path."""

import itertools
from datetime import datetime
from pathlib import Path


def unused_folder(parent: Path, stem: str) -> Path:
    """Such as runs/town-20270314-0926. The folder is not created."""
    name = f"{stem}-{datetime.now():%Y%m%d-%H%M%S}"
    names = itertools.chain([name], (f"{name}-{count}" for count in itertools.count(2)))
    return next(path for path in map(parent.joinpath, names) if not path.exists())
