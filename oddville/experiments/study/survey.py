"""A survey of a cast, with no town around it."""

import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, nullcontext
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from oddville.agents.alone import alone
from oddville.agents.memory.recall import MemoryIndex
from oddville.agents.minds import GUIDED, MINDS, default_mind
from oddville.common.errors import InputError, ResumableStop
from oddville.common.files.atomic import write_text
from oddville.common.files.reading import drop_unused_columns, is_table, read_data, read_table
from oddville.common.progress import progress
from oddville.common.validation import normalise_keys, validate
from oddville.experiments.kit.journal import Journal, open_journal
from oddville.experiments.kit.outputs import write_rows
from oddville.experiments.kit.trials import Row
from oddville.experiments.study import stored_surveys, survey_report
from oddville.experiments.study.survey_results import SurveyResults, groups_by
from oddville.models.interface import LanguageModel
from oddville.models.names import full_name
from oddville.models.remote.cost import cost_notice
from oddville.models.rounds import answer_round, drive
from oddville.personas import roster
from oddville.runs.answering import Live
from oddville.runs.dial_settings import dials_needed
from oddville.runs.layout import RULES
from oddville.runs.most_calls import of_event
from oddville.simulation.scenario import Scenario, anchored, with_changes
from oddville.simulation.settling import settle
from oddville.simulation.setup import Setup, prepare
from oddville.simulation.surveys.event import AT_ONCE, Survey
from oddville.simulation.surveys.items import Item
from oddville.simulation.surveys.sitting import Respondent, sit

_OWN_KEYS = ("name", "items", "questions", "to", "conditions", "by")
_TOWN_KEYS = ("events", "days", "hours", "start", "weekday", "speech")
Load = Callable[[], LanguageModel | None]


@dataclass(frozen=True)
class Questionnaire:
    survey: Survey
    # Who is asked, by which mind and model.
    scenario: Scenario
    source: str

    @property
    def items(self) -> list[Item]:
        return self.survey.items


def load_survey(path: str | Path, data: Any = None) -> Questionnaire:
    """From a list or table of items, or from `items` beside the scenario keys that describe a cast."""
    path = Path(path)
    if data is None:
        data = _table(path) if is_table(path) else read_data(path)
    try:
        keys = normalise_keys(data) if isinstance(data, Mapping) else {"items": data}
    except ValueError as error:
        raise InputError(f"{path}: {error}") from None
    if stray := next((key for key in _TOWN_KEYS if key in keys), None):
        raise InputError(f"{path}: this survey has no town, so it takes no '{stray}'. Use a survey event.")
    keys.pop("kind", None)
    own = {key: keys.pop(key) for key in _OWN_KEYS if key in keys}
    scenario = anchored(validate(Scenario, keys, path), path.parent)
    return Questionnaire(validate(Survey, own, path), scenario, str(path))


def _table(path: Path) -> list[Any]:
    known = [*Item.model_fields, *Item.synonyms]
    rows = read_table(path, known, prose=True)
    drop_unused_columns(
        rows, [column for row in rows[:1] for column in row if column not in known], known, path
    )
    return rows


def prepare_survey(form: Questionnaire, changes: Mapping[str, Any], out: Path | None = None) -> Setup:
    """The survey is the one event of its scenario. If it was begun in `out`, it keeps the model it had."""
    event = form.survey.model_copy(update={"by": []})
    setup = prepare(with_changes(form.scenario, changes).model_copy(update={"events": [event]}), form.source)
    if not setup.scenario.events:
        raise InputError(f"{form.source}: the survey is only for groups that have no members.")
    _survey_of(setup).by = form.survey.by
    groups_by(setup, form.survey.by, form.source)
    setup.scenario.model = full_name(setup.scenario.model or stored_surveys.model_of(out))
    return setup


def _survey_of(setup: Setup) -> Survey:
    (survey,) = setup.scenario.events
    assert isinstance(survey, Survey)
    return survey


def run_survey(setup: Setup, out: Path, load: Load, base_url: str | None = None) -> list[Row]:
    """The answers."""
    return conduct_survey(setup, out, load, base_url)[0]


def conduct_survey(
    setup: Setup, out: Path, load: Load, base_url: str | None = None
) -> tuple[list[Row], list[str]]:
    """Writes the tables and the report, and returns the answers and findings. A repeat goes on with it."""
    survey = _survey_of(setup)
    conditions = survey.assigned(setup.names, setup.scenario.seed)
    with open_journal(out, stored_surveys.header(setup, survey, list(conditions), out)) as journal:
        done = sum(entry["residents"] for entry in journal.entries)
        left = dict(list(conditions.items())[done:])
        try:
            with progress("Residents", len(conditions), done) as advance:
                for entry in _batches(setup, left, journal, load, base_url) if left else ():
                    advance(journal.append(entry)["residents"])
        except (ResumableStop, KeyboardInterrupt) as stop:
            raise ResumableStop(f"{str(stop) or 'Interrupted.'} Repeat the command to go on.") from None
        place = {name: number for number, name in enumerate(survey.to or setup.names)}
        rows = sorted(stored_surveys.rows(survey, journal.entries), key=lambda row: place[row["resident"]])
        results = SurveyResults(setup, survey, rows, journal.entries)
        write_rows(out / "answers.csv", rows)
        write_rows(out / "residents.csv", roster.rows(setup.personas, setup.groups))
        if survey.conditions:
            write_rows(out / "effects.csv", *results.effects_table())
        report = survey_report.build(results)
        write_text(out / "report.html", report.html())
    return rows, [*report.alerts, *report.findings]


def _batches(
    setup: Setup, conditions: Mapping[str, str | None], journal: Journal, load: Load, base_url: str | None
) -> Iterator[dict[str, Any]]:
    survey, names = _survey_of(setup), list(conditions)
    model, scenario, residents = load(), setup.scenario, settle(setup)
    live = Live(model, scenario.method) if model else None
    if live and any(not live.steering(dials) for dials in dials_needed(setup)):
        print(
            "Warning: contrast sets a dial in the town's judgements, and a survey has none, so the cast's "
            "dials do nothing here. `method: prompt` or `method: trained` reaches every answer.",
            file=sys.stderr,
        )
    if model and (notice := cost_notice(model.info.name, of_event(survey, setup), base_url)):
        print(notice, file=sys.stderr)
    info = model.info if model else None
    mind = (
        scenario.mind
        or stored_surveys.mind_of(journal.entries, info)
        or (default_mind(info) if info else GUIDED)
    )
    made_by = {"rules": RULES, "mind": mind, "revision": info.revision if info else ""}
    with closing(MemoryIndex(live.embed)) if live else nullcontext() as index:
        around = alone(
            residents[names[0]],
            has_model=bool(live),
            index=index,
            steering_for=live.steering if live else None,
            seed=scenario.seed,
        ).around
        around.commons.statements = {name: one.statement for name, one in scenario.attitudes.items()}
        for first in range(0, len(names), AT_ONCE):
            people = [
                Respondent(residents[name], MINDS[mind](), conditions[name], survey.message(conditions[name]))
                for name in names[first : first + AT_ONCE]
            ]
            task = sit(replace(around, rows=[]), people, survey.items)
            rows = drive(
                setup.pseudonyms.over(task), lambda requests: answer_round(model, requests) if model else []
            )
            yield {"residents": len(people), "rows": rows, **made_by}
