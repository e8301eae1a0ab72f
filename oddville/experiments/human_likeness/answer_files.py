"""Reads a file of people's answers, whether data or a table."""

from collections.abc import Mapping

from oddville.common.files.reading import Source, is_table, opened, read_data
from oddville.common.validation import validate
from oddville.common.words import normalise_key
from oddville.experiments.human_likeness.answer_tables import read_items
from oddville.experiments.human_likeness.answers import Questionnaire


def load_answers(source: Source) -> Questionnaire:
    path = opened(source)
    data = read_items(path) if is_table(path) else read_data(path)
    if isinstance(data, Mapping) and "question" in map(normalise_key, data):
        data = [data]
    return validate(Questionnaire, {"items": data} if isinstance(data, list) else data, str(path))
