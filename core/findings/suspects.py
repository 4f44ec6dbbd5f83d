"""The line step: each suspect line with what was seen or tried there, and then one guess at most."""

from collections.abc import Sequence

from core.explain.clues import Clues, SuspectLine, listed
from core.explain.mistakes import Wording, wording
from core.findings.finding import Finding
from core.problems import find_problem
from core.sandbox.languages import Source
from core.text.language import Speaker
from core.text.markup import lines, shorten, source_block

__all__: list[str] = []

WIDE, NARROW = 200, 80  # characters of a suspect line, as room allows


def line_step(finding: Finding, source: Source | None, say: Speaker, room: int | None) -> str:
    """To fit `room`, it gives up the guess's reasons, then the ends of long lines, then the last suspects."""
    clues = finding.clues
    brief = _guess(finding, say, with_reasons=False)
    full = _guess(finding, say, with_reasons=True)
    brief, full = (lines(each, _caveat(clues, say)) for each in (brief, full))
    if not clues.lines:
        has_looked = source and finding.verdict.is_fault and (clues.methods or full)
        return lines(say("line.none") if has_looked else "", full)
    brief, full = (each and f"\n{each}" for each in (brief, full))  # or it reads as the last line's reason
    texts = [
        lines(_suspects(clues.lines, source, say, WIDE), full),
        lines(_suspects(clues.lines, source, say, WIDE), brief),
        *(
            lines(_suspects(clues.lines[:count], source, say, NARROW), brief)
            for count in range(len(clues.lines), 0, -1)
        ),
    ]
    return next((text for text in texts if room is None or len(text) <= room), texts[-1])


def _caveat(clues: Clues, say: Speaker) -> str:
    if clues.muted and clues.lines:
        return say("line.muted", lines=listed(clues.muted))
    return f"-# {say('clue.unwatched')}" if clues.is_unwatched else ""


def source_line(source: Source, number: int, width: int = WIDE) -> str:
    return source_block(shorten(source.line(number).strip(), width), source.language.profile.names[0])


def _suspects(suspects: Sequence[SuspectLine], source: Source | None, say: Speaker, width: int) -> str:
    told = [say("clue.lines")]
    for line in suspects:
        code = source_line(source, line.number, width) if source else ""
        told += [say("clue.line", line=line.number), code, say(line.why)]
    return lines(*told)


def guessed_mistake(finding: Finding, say: Speaker) -> Wording | None:
    """The first of the known mistakes that fit."""
    keys = finding.clues.behaves_like
    return wording(find_problem(str(finding.problem)), keys[0], say) if keys else None


def _guess(finding: Finding, say: Speaker, with_reasons: bool) -> str:
    clues, mistake = finding.clues, guessed_mistake(finding, say)
    if mistake is None:
        return ""
    key = "line.guess" if clues.compared else "line.guess_uncounted"
    return lines(
        say(key, inputs=clues.compared, name=mistake.name),
        mistake.explanation if with_reasons else "",
        say("line.others_fit") if len(clues.behaves_like) > 1 else "",
    )
