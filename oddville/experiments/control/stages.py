"""The experiment's stages. Each varies one factor, and leaves the others at their defaults."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations, cycle, product

from oddville.experiments.control.bench import Arm, Bench, after_reasoning, without_cue
from oddville.experiments.kit.trials import Row, Trial
from oddville.models.interface import UNSTEERED, GenerateRequest, Steering
from oddville.models.prompting import prompt
from oddville.models.rounds import Task, generate
from oddville.personas.casts import load_cast
from oddville.steering.calibration import Dial, Scale
from oddville.steering.names import CONTRAST, RANDOM
from oddville.steering.paradigms import bias_named
from oddville.steering.speech import SPEAKER, exchanges, perplexity, speech_requests
from oddville.steering.testbeds import LAYOUTS, TOWN, Testbed, bundled
from oddville.steering.together import combined

TARGETS = (1.2, 1.8, 2.4, 3.0, 3.6)
PAIRED_TARGETS = ((3.2, 1.6), (3.6, 3.6), (1.2, 3.0), (2.4, 3.2), (1.6, 1.2), (3.6, 2.0), (3.2, 3.2))
USUAL_TARGET = 3.2
PERSONAS = 4


def _testbeds(bench: Bench, bias: str, layout: str) -> list[Testbed]:
    return bundled(bias, TOWN) if layout == TOWN else list(bench.design.testbeds[bias])


def _swept(
    bench: Bench, bias: str, method: str, testbed: Testbed, who: str | None = None, **fields: str
) -> list[Arm]:
    dial = bench.dial(bias, method)
    steering = dial.random_steering if method == RANDOM else dial.steering
    return [
        Arm({"method": method, "bias": bias, "coefficient": each, **fields}, testbed, steering(each), who)
        for each in dial.coefficients()
    ]


def curves(bench: Bench) -> Iterator[Row]:
    """Every method on both paradigms, and the random edit on the first."""
    design = bench.design
    for method, bias in bench.controls:
        sizes = (
            (design.items, design.share(3))
            if method == bench.default_method
            else (design.share(2), design.share(4))
        )
        arms = [
            arm
            for each, size in zip(design.testbeds[bias], sizes, strict=False)
            for arm in _swept(bench, bias, method, each.first(size))
        ]
        yield from bench.run("curves", f"{method}, {bias}", arms)
    for bias, (first, *_) in design.testbeds.items() if bench.is_local else ():
        yield from bench.run(
            "curves", f"{RANDOM}, {bias}", _swept(bench, bias, RANDOM, first.first(design.share(8)))
        )


def descriptions(bench: Bench) -> Iterator[Row]:
    """The baseline of CoBRA's pilot: a persona in plain words, expected to be less or more biased."""
    arms = [
        Arm({"bias": bias, "level": level, "persona": who}, first.first(bench.design.share(4)), who=who)
        for bias, (first, *_) in bench.design.testbeds.items()
        for level, who in enumerate(bias_named(bias).descriptions)
    ]
    yield from bench.run("descriptions", "all", arms)


def _aimed_arms(
    bench: Bench, targets: dict[str, float], layout: str, size: int, paradigms: int | None = 1
) -> list[Arm]:
    dials = [bench.dial(bias) for bias in sorted(targets)]
    setting = ", ".join(f"{bias} {target:g}" for bias, target in targets.items())
    return [
        Arm(
            {
                "layout": layout,
                "setting": setting,
                "bias": bias,
                "target": target,
                "coefficient": coefficients[bias],
            },
            testbed.first(size),
            combined(dials, coefficients),
        )
        for bias, target in targets.items()
        for testbed in _testbeds(bench, bias, layout)[:paradigms]
        if (coefficients := bench.aimed(targets, Scale(layout, judgement=testbed.judgement)))
    ]


def targets(bench: Bench) -> Iterator[Row]:
    for layout, bias in product(LAYOUTS, bench.design.testbeds):
        paradigms = None if layout == TOWN else 1
        arms = [
            arm
            for each in TARGETS
            for arm in _aimed_arms(bench, {bias: each}, layout, bench.design.share(2), paradigms)
        ]
        yield from bench.run("targets", f"{layout}, {bias}", arms)


def pairs(bench: Bench) -> Iterator[Row]:
    """Every two dials at once."""
    chosen = list(combinations(bench.design.testbeds, 2))[: 1 if bench.settings.quick else None]
    for (layout, biases), values in zip(product(LAYOUTS, chosen), cycle(PAIRED_TARGETS)):
        arms = _aimed_arms(bench, dict(zip(biases, values, strict=True)), layout, bench.design.share(3))
        yield from bench.run("pairs", f"{layout}, {' and '.join(biases)}", arms)


def leakage(bench: Bench) -> Iterator[Row]:
    """One dial at 3.2, measured on every bias, on its own second paradigm, and against a random edit."""
    size, testbeds = bench.design.share(2), bench.design.testbeds
    every = [testbed.first(size) for pair in testbeds.values() for testbed in pair]
    yield from bench.run(
        "leakage", "unsteered", [Arm({"dial": "none", "bias": each.bias}, each) for each in every]
    )
    for bias, (first, *second) in testbeds.items():
        if not (coefficients := bench.aimed({bias: USUAL_TARGET})):
            continue
        dial, coefficient = bench.dial(bias), coefficients[bias]
        measured = [*(pair[0] for pair in testbeds.values()), *second]
        arms = [
            Arm(
                {"dial": bias, "bias": each.bias, "coefficient": coefficient},
                each.first(size),
                dial.steering(coefficient),
            )
            for each in measured
        ]
        if bench.is_local:
            fields = {"dial": RANDOM, "bias": bias, "coefficient": coefficient}
            arms.append(Arm(fields, first.first(size), dial.random_steering(coefficient)))
        yield from bench.run("leakage", bias, arms)


def _ends(dial: Dial, layout: str) -> tuple[float, float]:
    """The furthest coefficients to which a target can lead."""
    lowest, *_, highest = dial.sweep(Scale(layout)).coefficients
    return lowest, highest


def no_cue(bench: Bench) -> Iterator[Row]:
    for layout, bias in product(LAYOUTS, bench.design.testbeds):
        dial, testbed = bench.dial(bias), _testbeds(bench, bias, layout)[0].first(bench.design.share(3))
        fields = {"layout": layout, "bias": bias}
        arms = [Arm({**fields, "coefficient": None}, testbed)]
        arms += [
            Arm({**fields, "coefficient": end}, testbed, dial.steering(end)) for end in _ends(dial, layout)
        ]
        yield from bench.run("no cue", f"{layout}, {bias}", arms, without_cue)


def _perplexity(steering: Steering, lines: int) -> Task[Row | None]:
    answers = yield speech_requests("reporting", steering)[:lines]
    return (
        None
        if any(scores.error for scores in answers)
        else {"perplexity": perplexity(answers), "lines": len(answers)}
    )


def _sample(line: str, steering: Steering, seed: int) -> Task[Row | None]:
    fields = prompt("steering/small_talk", who=SPEAKER, line=line)
    reply = yield from generate(
        GenerateRequest(**fields, steering=steering, seed=seed, max_tokens=32, max_sentences=2)
    )
    return None if reply.error else {"text": reply.text.strip()}


def speech(bench: Bench) -> Iterator[Row]:
    """Perplexity at the ends of each range, and with every dial at an end at once; and samples to read."""
    biases, lines = list(bench.design.testbeds), bench.design.share(3)
    settings = [({"method": "none", "setting": "unsteered"}, UNSTEERED)]
    # Contrast does not reach speech.
    for method, bias in (each for each in bench.controls if each[0] != CONTRAST):
        dial = bench.dial(bias, method)
        settings += [
            ({"method": method, "setting": f"{bias} {end:+g}"}, dial.steering(end))
            for end in dial.manifest.limits
        ]
    single = len(settings)
    dials = [bench.dial(bias) for bias in biases if bench.default_method != CONTRAST]
    corners = list(product(*(_ends(dial, TOWN) for dial in dials))) if len(dials) > 1 else []
    for corner in corners[:: 15 if bench.settings.quick else 1]:
        label = ", ".join(f"{bias} {end:+g}" for bias, end in zip(biases, corner, strict=True))
        settings.append(
            (
                {"method": "all dials", "setting": label},
                combined(dials, dict(zip(biases, corner, strict=True))),
            )
        )
    if bench.is_local:
        trials = [
            Trial({"stage": "speech", **fields}, partial(_perplexity, each, lines))
            for fields, each in settings
        ]
        yield from bench.log.run("speech", trials, batch_size=1)
    shown = [each for each in settings[:single] if each[0]["method"] in ("none", bench.default_method)]
    samples = [
        Trial(
            {"stage": "samples", **fields, "line": line},
            partial(_sample, line, steering, bench.settings.seed),
        )
        for fields, steering in [*shown, *settings[single:][-1:]]
        for line, _ in exchanges("reporting")[: bench.design.share(20)]
    ]
    yield from bench.log.run("samples", samples)


def stability(bench: Bench) -> Iterator[Row]:
    """One bias's curve again, under other personas and after reasoning."""
    bias, (first, *_) = next(iter(bench.design.testbeds.items()))
    testbed, method = first.first(bench.design.share(8)), bench.default_method
    for persona in load_cast(None).personas[: 2 if bench.settings.quick else PERSONAS]:
        who = f"You are {persona.name}, a {persona.age}-year-old {persona.job}. {persona.description}"
        yield from bench.run(
            "personas", persona.name, _swept(bench, bias, method, testbed, who, persona=persona.name)
        )
    yield from bench.run("reasoning", bias, _swept(bench, bias, method, testbed), after_reasoning)


def models(bench: Bench) -> Iterator[Row]:
    """The same targets on each model, against no control and against the same description."""
    bias, testbeds = next(iter(bench.design.testbeds.items()))
    names = dict.fromkeys([bench.settings.model_name, *bench.settings.compare])
    for name in names if len(names) > 1 else ():
        conditions: list[tuple[Row, Steering, str | None]] = [
            ({"condition": "no control"}, UNSTEERED, None),
            ({"condition": "description"}, UNSTEERED, bias_named(bias).descriptions[-1]),
        ]
        for target in TARGETS:
            if coefficients := bench.aimed({bias: target}, model=name):
                steering = bench.dial(bias, model=name).steering(coefficients[bias])
                conditions.append(({"condition": f"target {target:g}", "target": target}, steering, None))
        arms = [
            Arm({"model": name, "bias": bias, **fields}, testbed.first(bench.design.share(4)), steering, who)
            for fields, steering, who in conditions
            for testbed in testbeds
        ]
        yield from bench.run("models", name, arms, model=name)


STAGES = (targets, pairs, leakage, no_cue, curves, descriptions, speech, stability, models)
