"""Writes a town for each text in a folder, times it, and has the model match the towns to the texts.

    python -m benchmarks.new_towns FOLDER [--model M] [--at-most N]

A repeat goes on where it stopped. The judge sees a town's people, places and events, and not its description.
"""

import argparse
import json
import time
from pathlib import Path

import numpy as np

from oddville.common.files.atomic import write_json, write_text
from oddville.common.files.reading import read_data, read_text
from oddville.models.choices import FORWARDS, YES_NO, MultipleChoice, lean
from oddville.models.interface import LanguageModel
from oddville.models.loading import load_model
from oddville.models.rounds import Task, run_tasks, together
from oddville.simulation.new_town.writing import write_town


def outline(path: Path) -> str:
    town = read_data(path)
    people = "; ".join(f"{one['name']}, {one['job']}" for one in town["personas"])
    places = ", ".join(place["name"] for place in town["places"].values())
    return f"People: {people}.\nPlaces: {places}.\nNews: {town['events'][0]['text']}"


def matches(model: LanguageModel, texts: list[Path]) -> dict[str, str]:
    """For each town, the text that the model takes it to be written from.

    A small model favours one text of a list, so each is judged alone, against its own mean.
    """

    def fits(text: Path, town: Path) -> Task[float | None]:
        question = f"{outline(town.with_suffix('.yaml'))}\nIs this the community that the text describes?"
        return lean(MultipleChoice(f"A text:\n{read_text(text)}", question, YES_NO), FORWARDS)

    leans = np.array(run_tasks(model, (together([fits(text, town) for town in texts]) for text in texts)))
    best = (leans - leans.mean(1, keepdims=True)).argmax(0)
    return {town.stem: texts[at].stem for town, at in zip(texts, best, strict=True)}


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
