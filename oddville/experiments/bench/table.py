"""A comparison's figures, for reading."""

from typing import Any


def describe(figures: dict[str, Any]) -> str:
    model = figures["model"]
    lines = [
        f"{model['name']} on {model['device']}, {model['dtype']}, threads: {model['threads']}",
        f"{figures['requests']} requests in {figures['rounds']} rounds",
        "",
        f"{'':<24}{'seconds':>9}{'CPU seconds':>13}{'tokens written':>16}{'speedup':>9}",
    ]
    for label, side, speedup in (
        ("Plain loop", figures["plain"], 1),
        ("Engine, round by round", figures["engine"], figures["speedup"]),
        ("Engine, all at once", figures["pooled"], figures["pooled_speedup"]),
    ):
        lines.append(
            f"{label:<24}{side['seconds']:>9.1f}{side['cpu_seconds']:>13.1f}"
            f"{side['generated_tokens']:>16}{speedup:>8.1f}x"
        )
    lines.append("")
    lines += [
        f"{kind['speedup']:>5.1f}x  {name} ({kind['requests']} requests in {kind['rounds']} rounds)"
        for name, kind in figures["kinds"].items()
    ]
    return "\n".join([*lines, "", _agreement(figures["agreement"], figures["pooled_agreement"])])


def _agreement(*checks: dict[str, Any]) -> str:
    if checks[0]["within_tolerance"] is None:
        return "No options were scored, so their agreement was not checked."
    verdict = "within" if all(check["within_tolerance"] for check in checks) else "OUTSIDE"
    lines = [f"Scores are {verdict} the tolerance of the plain loop's. Largest differences:"]
    for name, found in checks[0]["differences"].items():
        largest = max(check["differences"].get(name, found)["largest"] for check in checks)
        lines.append(f"  {name.replace('_', ' ')}: {largest:.4f} (tolerance {found['tolerance']})")
    if failed := max(check["failed_on_one_side"] for check in checks):
        lines.append(f"  calls that failed on one side alone: {failed}")
    return "\n".join(lines)
