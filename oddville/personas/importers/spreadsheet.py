"""A cast kept in a spreadsheet: one resident to a row."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from oddville.common.files.qualtrics import Response
from oddville.common.files.reading import InputFile, read_table
from oddville.common.limits import MAX_RESIDENTS, check_limit
from oddville.common.values import NO_VALUE, TableNumber, parse_literal, parse_number, without_markup
from oddville.common.words import normalise_key, quote
from oddville.personas.importers.entry import PERSONA_KEYS, ROUTINE_KEYS, TRAIT_KEYS, Entry
from oddville.personas.importers.irrational_agents import age_from_birthday
from oddville.personas.importers.respondents import NAME_PARTS, OTHER_NAMES, name_stand_in
from oddville.personas.persona import Persona, Traits
from oddville.personas.scales import RANGE

# The built-in biases need no prefix. Any bias at all can have a column "bias NAME".
BIAS_COLUMNS = (
    *("bandwagon", "confirmation", "framing", "loss_aversion", "probability_weighting", "value_curvature"),
    *("temporal_discounting", "anchoring", "sunk_cost", "status_quo", "endowment", "availability"),
    *("representativeness", "hindsight", "overconfidence", "false_consensus"),
)
COLUMNS = (*PERSONA_KEYS, *TRAIT_KEYS, *ROUTINE_KEYS, *BIAS_COLUMNS, *NAME_PARTS, "birthday", "trait_scale")
# A column of these is for the researcher's own eyes.
_NOTES = re.compile(r"(note|remark|comment)s?|unnamed:_\d+")
_ID_HEADINGS = (
    "id",
    "respondent",
    "respondent_id",
    "respondentid",
    "participant_id",
    "response_id",
    "responseid",
)
_MARKED_ATTRIBUTE = re.compile(r"attributes?[._:]+(.+)")
_LISTS = (
    "tasks",
    "memories",
    "pastimes",
    "goals",
    "character_biases",
    "things",
    "secrets",
    "debts",
    "private",
)
_INITIALS = {trait[0]: trait for trait in Traits.model_fields}


def read_entries(path: InputFile, warnings: list[str]) -> Iterator[Entry]:
    rows = read_table(path, (*COLUMNS, *OTHER_NAMES, *_ID_HEADINGS), warnings.append)
    if not rows:
        return
    check_limit(str(path), len(rows), MAX_RESIDENTS, "residents")
    header = Entry(str(path), None, warnings)
    columns = {column: _column(column) for column in rows[0]}
    if _INITIALS.keys() <= set(columns.values()):
        columns = {column: _INITIALS.get(name, name) for column, name in columns.items()}
    if sum(_column(normalise_key(row.get("name", ""))) in COLUMNS for row in rows) > max(1, len(rows) / 2):
        raise header.error("each resident has a column. Transpose the table, so that each has a row.")
    biases = {column: bias for column, name in columns.items() if (bias := _bias(name))}
    unused = header.unused(filter(_NOTES.fullmatch, columns), (), "column")
    attributes = _attribute_columns(header, columns, skipped=[*biases, *unused])
    columns |= {column: column for column in attributes}
    if isinstance(first := rows[0], Response):
        # "Q7: Green" would tell a model nothing.
        numbered = [column for column in attributes if re.fullmatch(r"q\d[\d._]*", column)]
        if len(
            set(texts := [normalise_key(without_markup(first.headings[column])) for column in numbered])
        ) == len(texts):
            attributes |= dict(zip(numbered, texts, strict=True))
    for column, name in columns.items():
        if name in TRAIT_KEYS and (scale := re.search(RANGE, column)):
            header.set_scale(scale[0], [Traits.synonyms.get(name, name)])
    names = [column for column, name in columns.items() if name in ("name", *NAME_PARTS)]
    stand_in = None
    if not any(row[column] for row in rows for column in names):
        stand_in = name_stand_in(header, list(attributes), rows[0].headings.values())
        columns = {column: name for column, name in columns.items() if column not in names}
        columns[stand_in] = "name"
        del attributes[stand_in]
    meanings = Counter(
        biases.get(column, name) + " bias" * (column in biases) for column, name in columns.items()
    )
    if twice := next((name for name, count in meanings.items() if count > 1), None):
        raise header.error(f"two columns mean the same: {quote(twice)}.")
    for row in rows:
        entry = Entry(f"{path}, line {row.line}", {}, warnings, dict(header.scales))
        kept = {}
        for column, name in columns.items():
            cell = row[column]
            if (
                name in unused
                or not cell
                or _is_no_value(cell, is_words=name in ("name", *NAME_PARTS), is_answer=column in attributes)
            ):
                continue
            if column in attributes:
                # Once out of its table, 137.000 could no longer be told from a fraction.
                is_settled = isinstance(cell, TableNumber) and cell.decimal_mark
                kept[attributes[column]] = f"{parse_number(cell):.15g}" if is_settled else cell
            elif column not in biases:
                entry.data[name] = _cell(entry, name, cell)
        set_biases = {
            bias: row[column] for column, bias in biases.items() if row[column].lower() not in NO_VALUE
        }
        if set_biases:
            _add(entry, "biases", set_biases)
        _fill_age(entry)
        if not entry.data and not kept:
            continue
        if stand_in and stand_in not in OTHER_NAMES:
            entry.data["private"] = ["name", *entry.data.get("private", [])]
        entry.undeclared = {attributes[each] for each in attributes if not _MARKED_ATTRIBUTE.fullmatch(each)}
        if kept:
            _add(entry, "attributes", kept)
        if "age" in row and "age" not in entry.data:
            entry.warn(f"the age is empty, so {Persona.model_fields['age'].default} is used.")
        yield entry


def _add(entry: Entry, key: str, columns: dict[str, str]) -> None:
    given = entry.keys_of(entry.data.get(key, {}), key)
    if twice := sorted(given.keys() & columns.keys()):
        raise entry.error(f"{quote(twice[0])} is given twice: in its own column, and under {key}.")
    entry.data[key] = given | columns


def _is_no_value(cell: str, is_words: bool, is_answer: bool) -> bool:
    # Somebody may be called Nan, and "None" is an answer to a question about religion.
    return cell.lower() in NO_VALUE and not is_words and not (is_answer and cell.lower() == "none")


def _attribute_columns(header: Entry, columns: dict[str, str], skipped: list[str]) -> dict[str, str]:
    """The columns that Oddville has no meaning for, each with its name as an attribute."""
    marked = {column: match[1] for column in columns if (match := _MARKED_ATTRIBUTE.fullmatch(column))}
    others = {column: name for column, name in columns.items() if column not in (*skipped, *marked)}
    advice = " To keep it as it is, put 'attribute' before its heading."
    unknown = header.unknown(others.values(), COLUMNS, "column", advice)
    return {
        column: marked.get(column, column)
        for column in columns
        if column in marked or others.get(column) in unknown
    }


def _column(heading: str) -> str:
    """The headings "Openness (0-10)" and "traits.openness" both mean openness."""
    name = re.sub(r"^(traits|routine)[._]|_?[(\[].*[)\]]$|[:*]$", "", heading)
    if (trait := re.sub(f"_{RANGE}$", "", name)) in TRAIT_KEYS:
        return trait
    return Persona.synonyms.get(name, name)


def _bias(column: str) -> str | None:
    marked = re.fullmatch(r"bias(?:es)?[._:]+(.+)|(.+)_bias", column)
    if marked and column != "character_bias":
        return marked[1] or marked[2]
    return column if column in BIAS_COLUMNS else None


def _fill_age(entry: Entry) -> None:
    if (birthday := entry.data.pop("birthday", None)) and "age" not in entry.data:
        entry.data["age"] = age_from_birthday(entry, birthday)


def _cell(entry: Entry, column: str, cell: str) -> Any:
    if column == "authority" and re.fullmatch(r"[\d.,]+", cell):
        raise entry.error(
            "'authority' is a title, such as 'the mayor'. Name the dial's column 'authority bias'."
        )
    is_list = column in _LISTS
    is_mapping = column in ("skills", "relationships", "biases", "traits", "routine", "attributes")
    if not (is_list or is_mapping):
        return cell
    if cell.startswith(("[", "{")):
        try:
            return parse_literal(cell)
        except ValueError as error:
            raise entry.error(f"in {column}, {error}") from None
    items = [item.strip() for item in re.split(r"[;|\n]", cell) if item.strip()]
    if column in ("pastimes", "goals"):
        return [_at_place(item, "activity" if column == "pastimes" else "text") for item in items]
    if column == "debts":
        return [_debt(entry, item) for item in items]
    return items if is_list else _pairs(entry, column, items)


def _at_place(item: str, key: str) -> dict[str, str]:
    text, _, place = item.partition("@")
    return {key: text, "place": place.strip() or "home"}


def _debt(entry: Entry, item: str) -> dict[str, str | None]:
    if not (debt := re.fullmatch(r"(?i)(.+?) *[:=] *(\S+?)(?: coins?)?(?:(?:, +|,? *day *)(\d+))?", item)):
        raise entry.error(
            f"write the debt {quote(item)} like 'Ben: 300' or 'Ben: 300, day 2'. "
            "To keep the column as it is, put 'attribute' before its heading."
        )
    return dict(zip(("to", "coins", "due_day"), debt.groups(), strict=True))


def _pairs(entry: Entry, column: str, items: list[str]) -> dict[str, Any]:
    """Reads "baking: 9", "baking = 9", "Ben (brother, 8)", and a bare "baking" or "Ben"."""
    pairs: dict[str, Any] = {}
    for item in items:
        key, *rest = (part.strip() for part in re.split(r"[:=(]", item.removesuffix(")"), maxsplit=1))
        value = "".join(rest)
        if key in pairs:
            raise entry.error(f"in {column}, {quote(key)} is given twice.")
        if "," in key or (column != "routine" and re.search(r"[:=(]", value)):
            raise entry.error(f"in {column}, part the entries of {quote(item)} with semicolons.")
        if column == "relationships":
            pairs[key] = _relationship(entry, value)
        elif not value and column != "skills":
            raise entry.error(f"in {column}, {quote(key)} has no value. Write it like '{key}: 3'.")
        else:
            pairs[key] = value or 5
    return pairs


def _relationship(entry: Entry, text: str) -> dict[str, str]:
    # A comma between two digits is a decimal comma.
    parts = [part.strip() for part in re.split(r",(?!\d)|(?<!\d),", text) if part.strip()]
    fields = ["closeness", "liking"] if re.match(r"\d", text) else ["relation", "closeness", "liking"]
    if len(parts) > len(fields):
        raise entry.error(f"{quote(text)} has too many parts. Write it like 'Ben: brother, 8, 0.5'.")
    return dict(zip(fields, parts, strict=False))
