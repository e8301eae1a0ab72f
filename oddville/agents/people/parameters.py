"""The fitted parameters, by the kind of choice that they describe."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

SHIPPED = Path(__file__).with_name("fitted.json")

Fitted = Mapping[str, Mapping[str, Any]]
# One person's own parameters.
Dispositions = Mapping[str, float]


@cache
def shipped() -> Fitted:
    return json.loads(SHIPPED.read_text(encoding="utf-8"))
