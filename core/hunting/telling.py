"""A finding in words, a step at a time: the counterexample, the second, the line, the change."""

import textwrap

from core.debugging.catalogue import wording
from core.debugging.crashes import first_compile_error
from core.debugging.report import section
from core.debugging.stress import CRASH, MEMORY, TIMEOUT
from core.hunting.clues import Clues
from core.hunting.finding import Finding
from core.problems import find_problem
from core.running.allowance import allowance
from core.running.source import Language, Source
from core.text.language import Speaker
from core.text.markup import block, copyable, lines, quote, shorten

__all__: list[str] = []

REVEALS = ("input", "second", "line", "change")
PHONE = 26  # columns of a code block
LONGEST_INPUT = 700  # characters; a longer one is sent as a file


def code(text: str, width: int = PHONE) -> str:
    """A line of source, folded to fit."""
    return block(
        "\n".join(
            textwrap.wrap(shorten(text.strip(), 130), width, subsequent_indent="  ", break_on_hyphens=False)
        )
    )


def error(clues: Clues, say: Speaker) -> str:
    if not clues.error:
        return ""
    return say(
        "clue.error_at" if clues.error_line else "clue.error",
        error=quote(clues.error, 110),
        line=clues.error_line,
    )


def counterexample(finding: Finding, say: Speaker) -> str:
    """Its first code block is the input, alone and whole, unless that goes in a file."""
    problem = find_problem(str(finding.problem))
    case, is_short = problem.parse(finding.input).case, len(finding.input) <= LONGEST_INPUT
    printed = finding.kind not in (CRASH, TIMEOUT, MEMORY)
    start = lines(
        say(
            f"debug.kind.{finding.kind}",
            problem=problem.title,
            seconds=finding.waited,
            megabytes=finding.megabytes,
        ),
        copyable(finding.input) if is_short else say("debug.in_file"),
        section("compare.expected", "\n".join(problem.output(case)), say),
        section("compare.printed", finding.output, say) if printed else error(finding.clues, say),
        *(
            each[say.language]
            for each in (finding.pointer, *finding.clues.remarks, *finding.warnings)
            if each
        ),
        say(f"clue.also.{finding.also}") if finding.also else "",
    )
    board = lines(f"-# {say('compare.board')}", problem.show(case, say))
    return lines(start, board) if len(start) + len(board) < 1800 else start


def passed(finding: Finding, source: Source, say: Speaker) -> str:
    problem = find_problem(str(finding.problem))
    timed = say(
        "debug.largest",
        seconds=finding.largest_seconds,
        limit=allowance(problem, source.language).seconds,
        language=source.language.label,
    )
    return lines(
        say("debug.passed", problem=problem.title, cases=finding.cases),
        timed,
        say("debug.slower") if source.language is Language.PYTHON else "",
        *(each[say.language] for each in finding.warnings),
    )


def compile_error(log: str, source: Source, say: Speaker) -> str:
    message, line = first_compile_error(log)
    text = source.line(line)
    return lines(
        say(
            "debug.compile_at" if text.strip() else "debug.compile", line=line, language=source.language.label
        ),
        code(text) if text.strip() else "",
        quote(message, 300),
    )


def parting(clues: Clues, frame: int, say: Speaker) -> str:
    told = [
        clues.parting,
        *clues.frames[frame : frame + 1],
        *(clues.pattern if frame >= len(clues.frames) - 1 else ()),
    ]
    return lines(*(each[say.language] for each in told if each))


def suspect_lines(clues: Clues, source: Source, say: Speaker, width: int = PHONE) -> str:
    told = (
        lines(
            say("clue.line", line=line),
            code(source.line(line), width),
            clues.reasons[str(line)][say.language],
        )
        for line in clues.lines
    )
    return lines(say("clue.lines"), *told) if clues.lines else ""


def change(clues: Clues, source: Source, say: Speaker, width: int = PHONE) -> str:
    if clues.change is None:
        return ""
    line = clues.lines[0]
    return lines(
        say("clue.change", line=line),
        code(source.line(line), width),
        say("clue.change_to"),
        code(clues.change, width),
        say("clue.checked"),
    )


def steps(finding: Finding) -> list[str]:
    """What there is to reveal, in order."""
    clues = finding.clues
    offered = {
        "second": clues.parting or (clues.pattern and clues.lines),
        "line": clues.lines or finding.behaves_like or (clues.pattern and not clues.parting),
        "change": clues.change is not None or (finding.behaves_like and clues.lines),
    }
    return [name for name, has in offered.items() if has]


def step(finding: Finding, source: Source, name: str, back: int, say: Speaker) -> str:
    problem, clues, offered = find_problem(str(finding.problem)), finding.clues, steps(finding)
    named = [wording(problem, key, say) for key in finding.behaves_like[:2]]
    fixes = lines(*(f"💡 {each.fix}" for each in named))
    if name == "second":
        return parting(clues, len(clues.frames) - 1 - back, say)
    if name == "change":
        return change(clues, source, say) or fixes
    like = "like_both" if finding.together else "like" if len(named) == 1 else "like_any"
    return lines(
        "" if "second" in offered else parting(clues, 0, say),
        suspect_lines(clues, source, say),
        say(f"diagnose.{like}") if named else "",
        *(f"**{each.name}**\n{each.explanation}" for each in named),
        "" if "change" in offered else fixes,
    )
