"""Runs a page's examples in the working folder, with no model: `python -m tests.docs.examples PAGE`.

- YAML, JSON and CSV blocks must pass `oddville check`.
- Python blocks share one namespace. A statement that needs a model is passed over.
- Every `oddville` command must parse. Those in `RUN` are run too, unless the page lacks their files.

A first line `# NAME.yaml` or `# NAME.py`, or `<!-- file: NAME -->` above a block, saves it for the page's
other blocks. `<!-- not run: WHY -->` above a block leaves out a fragment.
"""

import ast
import contextlib
import io
import re
import shlex
import shutil
import sys
import traceback
import types
from pathlib import Path
from typing import NamedTuple

import typer

from oddville.cli.checking.readers import understand
from oddville.cli.main import build_app
from oddville.common.errors import InputError
from oddville.models import loading
from oddville.runs import running

ROOT = Path(__file__).parents[2]
DATA = ("yaml", "json", "csv")
RUN = ("check", "run", "export", "report", "fork", "survey")
# These would stop a run on purpose, or call a server.
NOT_RUN_WITH = ("--max-calls", "--base-url", "--device")
HOURS = "4"
_BLOCK = re.compile(
    r"(?:^<!-- *(file|not run): *([^\n]*?) *-->\n+)?^( *)```(\w+)[^\n]*\n(.*?)^\3```", re.S | re.M
)
_PLACEHOLDER = re.compile(r"does not exist|no run at|is not a file|no scenario file|[Nn]o such file")


class Block(NamedTuple):
    line: int
    language: str
    text: str
    name: str | None


class NeedsModel(Exception):
    pass


def blocks_of(page: Path) -> list[Block]:
    source, found = page.read_text(encoding="utf-8"), []
    for match in _BLOCK.finditer(source):
        note, value, indent, language, text = match.groups()
        if note != "not run" and language in (*DATA, "python", "sh"):
            text = re.sub(rf"(?m)^{indent}", "", text)
            named = re.match(r"# ([\w./-]+\.(?:yaml|py))\b", text)
            line = source.count("\n", 0, match.start(4)) + 1
            found.append(Block(line, language, text, value or (named and named[1])))
    return found


def run_python(block: Block, module: types.ModuleType) -> None:
    for statement in ast.parse(block.text).body:
        try:
            exec(compile(ast.Module([statement], []), "example", "exec"), vars(module))
        except (NeedsModel, InputError) as error:
            if isinstance(error, InputError) and "needs a model" not in str(error):
                raise


def run_line(line: str) -> None:
    words = shlex.split(line, comments=True)
    target = words[words.index(">") + 1] if ">" in words else None
    words = words[: next((at for at, word in enumerate(words) if word in (">", "|", "&&")), len(words))]
    while words and re.match(r"\w+=", words[0]):
        words.pop(0)
    with contextlib.redirect_stdout(output := io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True)):
        if words[:1] == ["echo"]:
            print(*words[1:])
        elif words[:1] != ["oddville"] or not run_command(words[1:]):
            return
    if target:
        Path(target).write_bytes(output.buffer.getvalue())


def run_command(words: list[str]) -> bool:
    app = command = typer.main.get_command(build_app())
    rest = list(words)
    while rest and rest[0] in getattr(command, "commands", {}):
        command = command.commands[rest.pop(0)]
    assert command is not app or rest[0].startswith("--"), f"There is no command '{rest[0]}'."
    is_served = any(word.startswith(NOT_RUN_WITH) or word.startswith("openai:") for word in words)
    try:
        if "--help" not in rest and "--version" not in rest:
            command.make_context(words[0], list(rest))
        if words[0] in ("study", "serve") and rest and not rest[0].startswith("-"):
            understand(Path(rest[0]))
        if words[0] not in RUN or is_served:
            return False
        app.main(_shortened(words), standalone_mode=False)
    except (InputError, NeedsModel) as error:
        if isinstance(error, InputError) and not _PLACEHOLDER.search(str(error)):
            raise
        return False
    return True


def _shortened(words: list[str]) -> list[str]:
    if words[0] != "run" or "--hours" in words or "--replay" in words:
        return words
    at = words.index("--days") if "--days" in words else len(words)
    return [*words[:at], "--hours", HOURS, *words[at + 2 :]]


def _no_model(*_, **__):
    raise NeedsModel


def run_page(page: Path) -> list[str]:
    """What went wrong, for each block that failed."""
    running.load_model = lambda *_, **__: None
    loading.load_model = _no_model
    shutil.copytree(ROOT / "examples", "examples")
    blocks, failures = blocks_of(page), []
    module = sys.modules["example"] = types.ModuleType("example")
    for block in blocks:
        if block.name:
            Path(block.name).parent.mkdir(parents=True, exist_ok=True)
            Path(block.name).write_text(block.text, encoding="utf-8")
    # A scenario may use an event that the page defines further down.
    for block in sorted(blocks, key=lambda block: block.language in DATA):
        try:
            if block.language in DATA:
                path = Path(block.name or f"line-{block.line}.{block.language}")
                path.write_text(block.text, encoding="utf-8")
                understand(path)
            elif block.language == "python":
                run_python(block, module)
            else:
                for line in block.text.replace("\\\n", " ").splitlines():
                    run_line(line)
        except Exception as error:
            failures.append(f"{page.name}:{block.line}: {traceback.format_exception_only(error)[-1].strip()}")
    return failures


if __name__ == "__main__":
    with contextlib.redirect_stdout(sys.stderr):
        failed = run_page(Path(sys.argv[1]))
    print(*failed, sep="\n")
    sys.exit(bool(failed))
