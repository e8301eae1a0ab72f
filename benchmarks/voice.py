"""Words the same turns with the adapter and with examples: python -m benchmarks.voice RUN [--lines N]

The turns come from a stored run, which may have had no model. Each gets one try, with no check.
"""

import argparse
import random
from statistics import fmean
from typing import Any

from oddville.agents.social.content import Content
from oddville.agents.voice import checks
from oddville.agents.voice.adapters import adapter_for
from oddville.agents.voice.lines import Cue
from oddville.agents.voice.speaking import Speaker, request_for, spoken_words
from oddville.agents.voice.straying import strays
from oddville.common.files.atomic import to_json
from oddville.models.interface import UNSTEERED, Reply
from oddville.models.loading import load_model
from oddville.runs.reader import RunReader


def figures(cues: list[Cue], replies: list[Reply], known: checks.Known) -> dict[str, Any]:
    lines = [spoken_words(reply) for reply in replies]
    faults = [checks.check(line, cue, known) for line, cue in zip(lines, cues, strict=True)]
    astray = [strays(line, cue) for line, cue in zip(lines, cues, strict=True)]
    return {
        "wrong": fmean(bool(one.wrong) for one in faults),
        "leaves_out_a_name_place_or_time": fmean(bool(one.missing) for one in faults),
        "strays_from_its_content": fmean(map(bool, astray)),
        "tokens_a_line": fmean(reply.prompt_tokens + reply.generated_tokens for reply in replies),
        "lines": [[cue.content.move, cue.content.facts, line] for cue, line in zip(cues, lines, strict=True)],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run")
    parser.add_argument("--lines", type=int, default=100)
    parser.add_argument("--model")
    parser.add_argument("--only", choices=("adapter", "examples"))
    asked = parser.parse_args()
    reader, model = RunReader(asked.run), load_model(asked.model)
    cast = {persona.name: persona for persona in reader.personas}
    turns = list(reader.select("turns", "ORDER BY rowid"))
    turns = random.Random(0).sample(turns, min(asked.lines, len(turns)))
    cues = [
        Cue(Content(one["act"], one["content"]), cast[one["resident"]].voice, one["listener"])
        for one in turns
    ]
    known = checks.Known(cast, [place.label for place in reader.town.places.values()])
    ways = {"adapter": adapter_for(model.info), "examples": UNSTEERED}
    if not ways["adapter"] and asked.only != "examples":
        parser.error(f"{model.info.name} has no adapter. Run `oddville voice train` for it.")
    results = {}
    for way in [asked.only] if asked.only else ways:
        speakers = (
            Speaker(one["resident"], f"You are {one['resident']}.", seed, adapter=ways[way])
            for seed, one in enumerate(turns)
        )
        requests = [request_for(speaker, cue) for speaker, cue in zip(speakers, cues, strict=True)]
        results[way] = figures(cues, model.generate(requests), known)
    print(to_json(results))


if __name__ == "__main__":
    main()
