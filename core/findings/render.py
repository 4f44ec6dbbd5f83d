"""A finding in words: the verdict, and then a step at a time the second, the line and the change."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from core.explain.mistakes import wording
from core.findings import added
from core.findings.change import change_step, remedy_of
from core.findings.elsewhere import advice
from core.findings.finding import Finding
from core.findings.suspects import guessed_mistake, line_step, source_line
from core.judge.limits import allowed_seconds, seconds_on
from core.model.problem import Problem
from core.onefile.index import entries
from core.problems import find_problem
from core.sandbox.errors import RECURSION
from core.sandbox.languages import Language, Source
from core.sandbox.run import Verdict
from core.text.decode import MAX_INPUT_BYTES
from core.text.language import Message, Speaker, catalogue
from core.text.markup import block, copyable, excerpt, lines, quote, shorten

__all__: list[str] = []

STEPS = ("second", "line", "change")
LONGEST_INPUT = 700  # characters; in chat a longer one is sent as a file
LONGEST_PRINTED = 2000  # and in the terminal
ROOM = 1700  # characters of a chat message, less what is put around a finding


@dataclass(frozen=True)
class Renderer:
    say: Speaker
    source: Source | None = None
    terminal: bool = False  # which is wide, and has headings of its own
    notes: Sequence[Message] = ()  # on how the paste was read, and what BOJ would refuse
    expected_label: str = "compare.expected"

    def verdict(self, finding: Finding, heading: Message | None = None, board: bool = True) -> str:
        """In chat its first code block is the input, alone and whole, unless that goes in a file."""
        say, basis = self.say, finding.basis
        cautions, notes = (advice(each, finding.is_elsewhere) for each in (finding.cautions, self.notes))
        if finding.verdict is Verdict.COMPILE_ERROR:
            return lines(self._compile_error(finding), *map(say, [*cautions, *notes]))
        top = say(heading or self._heading(finding))
        grounds = [*added.grounds(finding, basis, self.terminal)] if basis and not heading else []
        if not finding.input:
            timing = "" if self.terminal else self.timing(finding)
            told = map(say, [*cautions, *grounds])
            return lines(top, self._unresolved(finding), *told, timing, *map(say, notes))
        problem = None if basis else find_problem(str(finding.problem))
        board = board and (len(finding.input) <= MAX_INPUT_BYTES or not finding.expected)
        case = problem.parse(finding.input).case if problem and board else None
        text = lines(
            top,
            say("stress.found", cases=finding.cases)
            if self.terminal and finding.verdict.is_fault and not (basis and basis.is_test)
            else "",
            self.input(finding),
            *self._outputs(
                finding, finding.expected or ("\n".join(problem.output(case)) if problem and case else "")
            ),
            "\n" * (self.terminal and bool(grounds)) + lines(*map(say, grounds)),
            *map(say, [*finding.clues.remarks, *cautions, *notes]),
            say(f"debug.also.{finding.also}") if finding.also else "",
        )
        shown = (
            lines(self._label("compare.board", "-# "), problem.show(case, say)) if problem and board else ""
        )
        return (
            lines(text, shown)
            if self.terminal or len(text) + len(shown) < ROOM
            else shorten(text, ROOM + 100)
        )

    @property
    def language(self) -> Language | None:
        return self.source.language if self.source else None

    def _heading(self, finding: Finding) -> Message:
        own, shared = (f"{medium}.kind.{finding.verdict}" for medium in ("stress", "debug"))
        special = finding.basis and added.heading_key(finding, finding.basis)
        return Message(
            special or (own if self.terminal and own in catalogue() else shared),
            problem=title_of(finding),
            cases=finding.cases,
            seconds=finding.seconds,
            megabytes=finding.megabytes,
            code=finding.exit_code,
        )

    def _label(self, key: str | Message, small: str = "") -> str:
        return f"\n{self.say(key)}" if self.terminal else small + self.say(key)

    def input(self, finding: Finding) -> str:
        text = finding.input
        if self.terminal:
            if is_excerpted(finding):
                return self.section("compare.input", text)
            return lines(self._label("compare.input"), block(text) if finding.basis else text.rstrip())
        if len(text) <= LONGEST_INPUT:
            return copyable(text)
        if finding.basis:
            return self.say("added.attached", size=quote(finding.basis.size, 60))
        start = quote(text[:100].partition("\n")[0], 26)
        return lines(self.say("debug.in_file"), self.say("onefile.starts", line=start))

    def section(self, key: str | Message, text: str, rows: int = 8) -> str:
        shown = excerpt(text, 14, 160) if self.terminal else excerpt(text, rows)
        if self.terminal or "\n" in shown:
            return lines(self._label(key), block(shown) if shown else self.say("compare.nothing"))
        return f"{self.say(key)}: {quote(shown) if shown else self.say('compare.nothing')}"

    def _outputs(self, finding: Finding, expected: str) -> Iterator[str]:
        say = self.say
        if not finding.basis:
            has_several = find_problem(str(finding.problem)).check is not None
            yield self.section("onefile.expected" if has_several else self.expected_label, expected)
        elif expected or finding.verdict is Verdict.WRONG:
            yield self.section(added.expected_label(finding.basis), expected)
        has_ended = finding.verdict not in (Verdict.CRASH, Verdict.TIMEOUT, Verdict.MEMORY)
        if has_ended or finding.output_is_right or self.terminal:
            yield self.section("compare.actual" if self.terminal else "compare.printed", finding.output)
        yield say(finding.difference) if finding.difference else ""
        if self.terminal and finding.verdict is Verdict.CRASH and finding.errors.strip():
            yield self.section("compare.errors", finding.errors) + "\n"
        yield self.error(finding)

    def error(self, finding: Finding) -> str:
        clues = finding.clues
        key = "clue.error_at" if clues.error_line else "clue.error"
        named = self.say(key, error=quote(clues.error, 110), line=clues.error_line) if clues.error else ""
        return lines(named, *map(self.say, causes(finding)))

    def _unresolved(self, finding: Finding) -> str:
        if finding.verdict is not Verdict.UNSUPPORTED:
            return ""
        reason = quote(finding.clues.error or finding.errors, 100)
        right = finding.cases - finding.unresolved
        key = "debug.too_deep" if RECURSION.search(reason) else "debug.lacking"
        return lines(
            self.say(f"debug.doubt.{finding.doubt}" if finding.doubt else key, reason=reason),
            self.say("debug.the_rest", right=right, count=finding.unresolved) if right else "",
        )

    def timing(self, finding: Finding) -> str:
        """What the largest input took."""
        say, seconds, language = self.say, finding.largest_seconds, self.language
        if seconds is None or not (self.terminal or finding.largest_ended):
            return ""
        if finding.basis:
            is_told = finding.basis.generated and not finding.input
            limit = allowed_seconds(finding.basis.seconds, language)
            caution = say("added.may_be_slow", limit=finding.seconds) if seconds > limit else ""
            took = advice([Message("added.time", seconds=seconds, limit=limit)], finding.is_elsewhere)
            return lines(*map(say, took), caution) if is_told else ""
        problem = find_problem(str(finding.problem))
        allowed = {
            "language": language.label if language else "",
            "limit": seconds_on(problem, language),
        }
        if not self.terminal:
            return lines(
                say("debug.largest", seconds=seconds, **allowed),
                say("debug.slower") if language is Language.PYTHON else "",
            )
        return lines(
            say(
                "stress.time" if finding.largest_ended else "stress.time_unfinished",
                seconds=seconds,
                limit=problem.time_limit,
            ),
            say("stress.allowance", **allowed) if language and allowed["limit"] != problem.time_limit else "",
            say("stress.memory", megabytes=finding.largest_megabytes) if finding.largest_megabytes else "",
        )

    def _compile_error(self, finding: Finding) -> str:
        assert self.source
        line = finding.clues.error_line
        text = self.source.line(line).strip()
        heading = self.say(
            "debug.compile_at" if text else "debug.compile", line=line, language=self.source.language.label
        )
        return lines(heading, source_line(self.source, line) if text else "", quote(finding.clues.error, 300))

    def step(self, finding: Finding, name: str, back: int = 0) -> str:
        """`back` is how many frames before the parting."""
        if name == "second":
            return self._second(finding, back)
        room = None if self.terminal else ROOM
        if name == "line":
            return line_step(finding, self.source, self.say, room)
        remedy = remedy_of(finding.clues)
        if remedy and self.source:
            return change_step(finding, remedy, self.source, self.say, room)
        guessed = guessed_mistake(finding, self.say)
        return self.say("change.if_guessed", fix=guessed.fix) if guessed else ""

    def steps(self, finding: Finding) -> list[str]:
        """What there is to reveal, in order."""
        return [name for name in STEPS if self.step(finding, name)]

    def _second(self, finding: Finding, back: int) -> str:
        clues = finding.clues
        frame = clues.frames[-1 - back :][:1]
        return lines(*map(self.say, filter(None, [clues.parting, *frame, *(() if back else clues.pattern)])))


def is_excerpted(finding: Finding) -> bool:
    """Whether the terminal shows only a part of its input. A folder's problem always has it printed whole."""
    return len(finding.input) > LONGEST_PRINTED and bool(finding.basis or finding.problem in entries())


def title_of(finding: Finding) -> Message | str:
    return added.title(finding.basis.title) if finding.basis else find_problem(str(finding.problem)).title


def causes(finding: Finding) -> list[Message]:
    """What a crash's message or exit code means."""
    error = finding.clues.error
    if finding.input and RECURSION.search(error):
        return [Message("clue.recursion")]
    if f"clue.signal.{error}" in catalogue():
        return [Message(f"clue.signal.{error}")]
    if finding.verdict is Verdict.CRASH and finding.exit_code and not error:
        return [
            Message(
                "clue.exit_code_alone" if finding.output_is_right else "clue.exit_code",
                code=finding.exit_code,
            )
        ]
    return []


def explanations(problem: Problem[Any], keys: Sequence[str], say: Speaker) -> str:
    return "\n".join("**{}**\n{}\n💡 {}".format(*wording(problem, key, say)) for key in keys)
