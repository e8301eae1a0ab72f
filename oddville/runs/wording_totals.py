"""Whose words a run's lines have, and what wording them cost."""

from oddville.agents.voice.phrasebook import MODEL, PHRASEBOOK
from oddville.runs.reader import RunReader


def wording_totals(reader: RunReader) -> dict[str, float]:
    """Lines of talk, thoughts and diary entries are counted together."""
    by_model, plain, fell_back = reader.query(
        "SELECT total(source = ?1), total(source = ?2), total(source = ?2 AND tries > 0) "
        "FROM (SELECT source, tries FROM utterances UNION ALL SELECT source, tries FROM thoughts)",
        [MODEL, PHRASEBOOK],
    )[0]
    calls, failed, prompt, generated, seconds = reader.query(
        "SELECT count(*), count(json_extract(result, '$.error')), "
        "total(json_extract(result, '$.prompt_tokens')), "
        "total(json_extract(result, '$.generated_tokens')), total(seconds) FROM wording_calls"
    )[0]
    return {
        "model_lines": int(by_model),
        "phrasebook_lines": int(plain),
        "fell_back": int(fell_back),
        "calls": calls,
        "failed_calls": failed,
        "prompt_tokens": int(prompt),
        "generated_tokens": int(generated),
        "seconds": round(seconds, 2),
    }
