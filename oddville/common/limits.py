"""The limits on users' input, in one table. docs/files.md lists them, and a test holds it to these."""

from oddville.common.errors import InputError

# Any file.
MAX_FILE_MB = 32
MAX_UNPACKED_MB = 256
MAX_DEPTH = 40
MAX_JSON_VALUES = 10_000_000
MAX_YAML_VALUES = 1_000_000

# Tables. A spreadsheet may save all of its 1,048,576 rows, most of them blank.
HEADER_WITHIN = 50
MAX_LINES = 1_100_000
MAX_ROWS = 200_000
MAX_COLUMNS = 1_000
MAX_CELLS = 2_000_000

# Characters. A post or a survey's question is a text. A claim is said aloud, so it is a passage.
MAX_TEXT = 20_000
MAX_PASSAGE = 2_000
MAX_NAME = 80

# Casts.
MAX_RESIDENTS = 5_000
MAX_NEW_RESIDENTS = 30
MAX_ENTRIES = 200
MAX_TIES = 200_000

# Scenarios.
MAX_DAYS = 3_650
MAX_EVENTS = 10_000
MAX_ATTITUDES = 20
MAX_GROUPS = 100
MAX_POSTS = 5_000

# Surveys.
MAX_ITEMS = 1_000
MAX_STEPS = 11
MAX_OPTIONS = 20


def check_limit(source: str, count: int, limit: int, things: str) -> None:
    if count > limit:
        raise InputError(f"{source} has more than the limit of {limit:,} {things}.")
