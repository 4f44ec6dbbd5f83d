"""Lines that are known to cause what was seen."""

import re
from collections.abc import Iterator
from dataclasses import replace

from core.explain.clues import Clues
from core.explain.evidence import Evidence
from core.sandbox.languages import Language, Source
from core.sandbox.run import Verdict
from core.text.code import bare
from core.text.language import Message
from core.text.markup import quote

__all__: list[str] = []

_OPENS_A_FILE = re.compile(
    r"""^[^#/\n]*(?:\b(?:f?re|f)?open|[iI]fstream\s*\w*|File(?:InputStream|Reader)?)\s*\(\s*r?["'](?!/dev/)([^"'\n]+)["']""",
    re.MULTILINE,
)
_FOR_WRITING = re.compile(r"""stdout|,\s*["'][wa][bt+]*["']""")
_JAVA_HABITS = {
    "string_equals": (r'[=!]=\s*"|"\s*[=!]=', {"expects_r", "never_turns", "absolute_turns"}),
    "array_contains": (r"\.contains\(\s*new\s+int\s*\[", {"no_body_check", "never_grows"}),
}


def habits(evidence: Evidence, clues: Clues) -> Clues:
    source = evidence.source
    found = [*_files(source, evidence, clues), *_others(source, evidence, clues)] if source else []
    clues = replace(clues, remarks=[remark for _, remark in found])
    return clues.with_lines(Message("clue.seen.habit"), [line for line, _ in found])


def _files(source: Source, evidence: Evidence, clues: Clues) -> Iterator[tuple[int, Message]]:
    """Many programs open a file only on their author's computer, so the run must show that this one did."""
    unguarded = re.sub(
        r"(?s)#\s*if[^\n]*(?:BOJ|ONLINE_JUDGE|LOCAL|DEBUG).*?#\s*endif",
        lambda found: "\n" * found[0].count("\n"),
        source.text,
    )
    opened = {unguarded.count("\n", 0, each.end()) + 1: each[1] for each in _OPENS_A_FILE.finditer(unguarded)}
    for line, name in sorted(opened.items(), key=lambda each: each[0] != clues.error_line):
        writes = bool(_FOR_WRITING.search(source.line(line)))
        died_of_it = re.split(r"[/\\]", name)[-1] in clues.error and clues.error_line in (0, line)
        if died_of_it or (_leaves_the_stream_alone(evidence, writes) and _may_have_run(evidence, line)):
            key = "clue.writes_file" if writes else "clue.reads_file"
            yield line, Message(key, name=quote(name), line=line)
            return


def _leaves_the_stream_alone(evidence: Evidence, writes: bool) -> bool:
    if not writes:
        return evidence.failure.run.ignored_input
    return not evidence.failure.run.failure and not any(each.run.output for each in evidence.trials)


def _may_have_run(evidence: Evidence, line: int) -> bool:
    recording = evidence.program.record(evidence.text)
    return recording is None or any(event.line == line for event in recording.events)


def _others(source: Source, evidence: Evidence, clues: Clues) -> Iterator[tuple[int, Message]]:
    failure, signs = evidence.failure, {}
    if source.language is Language.JAVA:
        signs = {
            key: sign for key, (sign, fitting) in _JAVA_HABITS.items() if fitting & set(clues.behaves_like)
        }
    elif source.language is Language.PYTHON and failure.verdict is Verdict.WRONG and not failure.run.output:
        signs = {"exit_unflushed": r"\bos\._exit\("}
    elif source.language is Language.C and failure.verdict is Verdict.CRASH and failure.run.exit_code > 0:
        signs = {"void_main": r"\bvoid\s+main\b"}
    code = bare(source.text, python=source.language is Language.PYTHON)
    for key, sign in signs.items():
        if match := re.search(sign, code):
            line = code.count("\n", 0, match.start()) + 1
            yield line, Message(f"clue.{key}", line=line)
