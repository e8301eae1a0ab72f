"""Prints a benchmark's figures, and fails when one misses its target."""

import sys
from collections.abc import Mapping
from typing import Any, NoReturn

from oddville.common.files.atomic import to_json


def report(figures: Mapping[str, Any], targets: Mapping[str, bool]) -> NoReturn:
    print(to_json({**figures, "targets": dict(targets)}))
    sys.exit(0 if all(targets.values()) else 1)
