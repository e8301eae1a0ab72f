"""Writes a town for each text in a folder, times it, and has the model match the towns to the texts.

    python -m benchmarks.new_towns FOLDER [--model M] [--at-most N]

A repeat goes on where it stopped. The judge sees a town's people, places and events, and not its description.
"""

import argparse
import json
import time
from pathlib import Path

from oddville.common.files.atomic import write_json, write_text
from oddville.common.files.reading import read_data, read_text
from oddville.models.choices import MultipleChoice, leanings
from oddville.models.interface import LanguageModel
from oddville.models.loading import load_model
from oddville.models.rounds import run_tasks
from oddville.simulation.new_town.writing import write_town

OPENING = 300


def outline(path: Path) -> str:
    town = read_data(path)
    people = "; ".join(f"{one['name']}, {one['job']}" for one in town["personas"])
    places = ", ".join(place["name"] for place in town["places"].values())
    return f"People: {people}.\nPlaces: {places}.\nNews: {town['events'][0]['text']}"


def matches(model: LanguageModel, texts: list[Path]) -> dict[str, str]:
    """For each town, the text that the model takes it to be written from."""
    openings = [read_text(text)[:OPENING] for text in texts]
    question = "Which of these texts describes the town below?"
    asked = (
        MultipleChoice(
            "",
            question,
            openings,
            after=f"{outline(text.with_suffix('.yaml'))}\nAnswer with the letter of its text.",
        )
        for text in texts
    )
    scores = run_tasks(model, map(leanings, asked))
    return {
        text.stem: texts[each.index(max(each))].stem for text, each in zip(texts, scores, strict=True) if each
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--model")
    parser.add_argument("--at-most", type=int, help="Write no more towns than this, this time.")
    options = parser.parse_args()
    texts, results = sorted(options.folder.glob("*.txt")), options.folder / "results.json"
    figures = json.loads(results.read_text()) if results.exists() else {}
    model = load_model(options.model)
    for text in [text for text in texts if text.stem not in figures][: options.at_most]:
        started = time.process_time()
        town = write_town(read_text(text), model)
        figures[text.stem] = {"cpu_seconds": round(time.process_time() - started), "warnings": town.warnings}
        write_text(text.with_suffix(".yaml"), town.as_yaml())
        write_json(results, figures)
    if all(text.stem in figures for text in texts):
        for town_name, judged in matches(model, texts).items():
            figures[town_name]["matched_to"] = judged
        write_json(results, figures)
    print(json.dumps(figures, indent=1))


if __name__ == "__main__":
    main()
