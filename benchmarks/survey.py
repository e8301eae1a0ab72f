"""200 real people's Big Five scores as a cast, asked ten of the items that those people answered.

    python -m benchmarks.survey FOLDER OUT

FOLDER holds bigfive.csv and bigfive_items.tsv, from github.com/yutxie/ChatGPT-Behavioral (Mei et al. 2024).
"""

import sys
import time
from pathlib import Path

import pandas as pd

import oddville

PEOPLE = 200
ASKED = ("E1", "E2", "E3", "E4", "N1", "N2", "A1", "A2", "C1", "O1")
# Each trait, and one of its items that is worded towards it.
TRAITS = {
    "extraversion": "E1",
    "neuroticism": "N1",
    "agreeableness": "A2",
    "conscientiousness": "C1",
    "openness": "O1",
}


def main(folder: Path, out: Path) -> None:
    wording = pd.read_csv(folder / "bigfive_items.tsv", sep="\t", header=None, index_col=0)[1]
    people = pd.read_csv(folder / "bigfive.csv")
    people = people[people[wording.index].gt(0).all(axis=1) & people.age.between(18, 90)]
    cast = people[["age"]].assign(gender=people.gender.map({1: "male", 2: "female"}), country=people.country)
    for trait, marker in TRAITS.items():
        items = people.filter(regex=rf"^{marker[0]}\d")
        towards = items.corrwith(people[marker]) > 0
        cast[trait] = pd.concat([items.loc[:, towards], 6 - items.loc[:, ~towards]], axis=1).mean(axis=1)
    cast = cast.sample(PEOPLE, random_state=0)
    cast.insert(0, "name", [f"Person {number}" for number in range(1, PEOPLE + 1)])
    out.mkdir(parents=True, exist_ok=True)
    cast.to_csv(out / "cast.csv", index=False)
    survey = [{"id": id, "question": wording[id].strip(), "scale": 5} for id in ASKED]
    answers = oddville.survey(survey, out=out / "survey", personas=out / "cast.csv", trait_scale="1-5")
    print(f"{len(answers)} answers in {time.process_time() / 60:.1f} CPU minutes")
    values = (
        answers.pivot(index="resident", columns="item", values="value").loc[cast.name].set_index(cast.index)
    )
    for id in ASKED:
        scores = cast[next(trait for trait, marker in TRAITS.items() if marker[0] == id[0])]
        ours, theirs = values[id.lower()], people.loc[cast.index, id]
        print(
            f"{id} {wording[id].strip():42} r {ours.corr(scores):+.2f} (people {theirs.corr(scores):+.2f}), "
            f"mean {ours.mean():.1f} (people {theirs.mean():.1f})"
        )


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
