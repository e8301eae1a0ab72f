"""Seeded rounds of requests for the tiny networks."""

import random

from oddville.models.interface import UNSTEERED, GenerateRequest, Message, ScoreRequest

SYSTEM = Message("system", "You live in a small town by a river.")
EXAMPLE = (Message("user", "How is the weather?"), Message("assistant", "Cold and bright."))
WORDS = ["bread", "rain", "mayor", "park", "keys", "café", "a"]
OPTIONS = (" a", " at home", " at work", "x", " at homework")


def make_round(seed, count=6, steerings=(UNSTEERED,)):
    draw = random.Random(seed)
    speak, choose = [], []
    for number in range(count):
        opening = draw.choice([(), (SYSTEM,), (SYSTEM, *EXAMPLE)])
        question = Message("user", " ".join(draw.choices(WORDS, k=draw.randint(1, 14))))
        shared = {"messages": (*opening, question), "steering": steerings[number % len(steerings)]}
        speak.append(GenerateRequest(**shared, seed=number, max_tokens=draw.choice([1, 4, 9, 45])))
        choose.append(ScoreRequest(**shared, prefill="I am", options=tuple(draw.sample(OPTIONS, 3))))
    return speak, choose


def serve(model, requests):
    speak, choose = requests
    return model.generate(speak), model.score(choose)
