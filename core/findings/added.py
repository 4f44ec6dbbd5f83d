"""A finding on a group's problem says whose output it goes by, and what was checked."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from core.added.answers import pointed
from core.added.basis import Basis
from core.added.hunt import Hunt
from core.added.problem import Answers
from core.findings.finding import Finding, of_judgement
from core.judge.search import Judgement
from core.sandbox.run import Verdict
from core.text import markup
from core.text.decode import MAX_INPUT_BYTES
from core.text.language import Message
from core.text.markup import quote

__all__: list[str] = []


def of_hunt(hunt: Hunt, judgement: Judgement, megabytes: int) -> Finding:
    jury, found = hunt.tester.jury, judgement.counterexample
    finding = of_judgement(hunt.tester, judgement, megabytes)
    finding = replace(finding, basis=hunt.basis(judgement), is_elsewhere=jury.problem.is_elsewhere)
    ruling = found and jury.ruling(found.case)
    if found and ruling and ruling.output is not None and found.verdict is Verdict.WRONG:
        finding = replace(finding, difference=pointed(jury.problem, ruling.output, found.run.output))
    if len(finding.input) > MAX_INPUT_BYTES:  # each of the explaining's runs would be a long one
        finding = replace(finding, clues=replace(finding.clues, complete=True))
    return finding


def title(text: str) -> str:
    return markup.name(text, 60)


def authors(names: Sequence[str]) -> str:
    return ", ".join(markup.name(each, 40) for each in dict.fromkeys(names))


def heading_key(finding: Finding, basis: Basis) -> str | None:
    """Where the usual heading would claim too much."""
    if finding.verdict is Verdict.RIGHT and not finding.cases:
        return "added.kind.nothing"
    if finding.verdict is Verdict.RIGHT:
        return "added.kind.right" if basis.is_thorough else "added.kind.partly"
    if finding.verdict is Verdict.LAYOUT:
        return "added.kind.layout"
    return "added.kind.differs" if finding.verdict is Verdict.WRONG and len(basis.agreeing) == 1 else None


def expected_label(basis: Basis) -> Message:
    if basis.is_test:
        return Message("added.expected.test")
    if not basis.agreeing:
        return Message("added.expected.unnamed")
    if len(basis.agreeing) == 1:
        return Message("added.expected.one", name=authors(basis.agreeing))
    return Message("added.expected.several", count=len(basis.agreeing))


def grounds(finding: Finding, basis: Basis, terminal: bool) -> Iterator[Message]:
    yield from _of_counterexample(finding, basis) if finding.input else _of_pass(basis)
    if basis.answers == Answers.SEVERAL:
        yield Message("added.several")
    if basis.answers == Answers.DECIMAL and (basis.tests or basis.compared or basis.agreeing):
        yield Message("added.margin", margin=f"{basis.margin:.12f}".rstrip("0"))
    yield from (each.told(with_author=terminal) for each in basis.set_aside[: None if terminal else 2])


def _of_counterexample(finding: Finding, basis: Basis) -> Iterator[Message]:
    yield from _of_time_out(basis) if finding.verdict is Verdict.TIMEOUT else ()
    if basis.is_test:
        return
    if finding.verdict in (Verdict.WRONG, Verdict.LAYOUT):
        yield whose(basis)
    elif basis.agreeing:
        yield Message("added.solutions_end", names=authors(basis.agreeing))
    elif basis.solutions:
        yield Message("added.solutions_dont_end")
    if basis.failed_test:
        yield Message("added.also_test", number=basis.failed_test)
    yield Message("added.generated")


def _of_time_out(basis: Basis) -> Iterator[Message]:
    if basis.is_tiny:
        yield Message("added.endless")
        return
    if basis.finished and basis.finished != basis.size:
        sizes = {"size": quote(basis.size, 60), "finished": quote(basis.finished, 60)}
        yield Message("added.onset", **sizes, seconds=basis.finished_seconds)
    else:
        yield Message("added.onset_at_once", size=quote(basis.size, 60))
    yield Message("added.limit", seconds=basis.seconds)


def whose(basis: Basis) -> Message:
    """Whose output stands for the right one."""
    if len(basis.agreeing) == 1:
        return Message("added.either", name=authors(basis.agreeing))
    return Message(
        "added.agreement", count=len(basis.agreeing), voters=basis.voters, names=authors(basis.agreeing)
    )


def _of_pass(basis: Basis) -> Iterator[Message]:
    if basis.tests:
        yield Message(
            "added.ran.tests_unread" if basis.answers == Answers.SEVERAL else "added.ran.tests",
            count=basis.tests,
        )
    if basis.compared:
        yield Message("added.ran.compared", count=basis.compared, names=authors(basis.solutions))
    if basis.generated > basis.compared:
        yield Message("added.ran.unread", count=basis.generated - basis.compared)
    if basis.left_out:
        yield Message(
            "added.ran.left_out" if len(basis.solutions) > 1 else "added.ran.crashed", count=basis.left_out
        )
    if basis.generated:
        yield Message("added.ran.largest", size=quote(basis.largest, 60))


def source_of(basis: Basis) -> Iterator[Message]:
    """Where an answer that was asked for comes from."""
    if basis.is_test:
        yield Message("added.from_test")
    elif len(basis.agreeing) == 1:
        yield Message("added.from_one", name=authors(basis.agreeing))
    else:
        yield whose(basis)
    if basis.answers == Answers.SEVERAL:
        yield Message("added.one_of_several")
