"""A request for help, and what its post says. Nothing in it can spoil the problem, or names anyone else."""

from dataclasses import dataclass, field, replace
from zlib import crc32

from core.added.basis import Basis
from core.explain.clues import Clues
from core.findings.finding import Finding
from core.findings.render import Renderer
from core.homework.cards import task_name
from core.homework.sheet import Row
from core.text import markup
from core.text.language import Message, Speaker

__all__: list[str] = []


@dataclass(frozen=True)
class Request:
    question: str = ""
    language: str = ""
    source: str = field(default="", repr=False)  # empty unless the member chose to add it
    finding: Finding | None = None
    program: int = 0  # the checksum of the code that those are of
    is_resolved: bool = False  # they have solved the problem since
    has_mentioned: bool = False  # which it does only once
    channel_id: int = 0
    message_id: int | None = None  # while its post is up

    def about(self, source: str) -> "Request":
        """Its code and its counterexample are of one program, so another drops both."""
        program = crc32(source.encode())
        if program == self.program:
            return self
        return replace(self, program=program, language="", source="", finding=None, is_resolved=False)


def for_the_group(finding: Finding | None) -> Finding | None:
    """Its counterexample alone, if it has one: no clues, no code and no solutions' authors."""
    if not (finding and finding.input) or finding.verdict.is_unresolved:
        return None
    basis = finding.basis
    return Finding(
        finding.problem,
        finding.verdict,
        input=finding.input,
        expected=finding.expected,
        output=finding.output,
        output_is_right=finding.output_is_right,
        difference=finding.difference,
        clues=Clues(finding.clues.error, finding.clues.error_line),
        basis=basis and Basis(basis.title, is_test=basis.is_test, size=basis.size),
    )


def heading(row: Row, position: int, is_resolved: bool, say: Speaker) -> str:
    key = "asking.resolved" if is_resolved else "asking.post"
    return say(key, name=markup.name(row.member.name), task=task_name(row.homework.task(position), say))


def counterexample(finding: Finding, say: Speaker) -> str:
    """Without the right answer's working, which would give the method away."""
    return Renderer(say).verdict(finding, Message(f"asking.verdict.{finding.verdict}"), board=False)
