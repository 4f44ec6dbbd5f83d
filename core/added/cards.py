"""An added problem as chat text. Nothing here ever holds code."""

import textwrap
from collections.abc import Sequence

from core.added.identity import identity
from core.added.problem import AddedProblem
from core.text import markup
from core.text.language import Speaker
from core.text.markup import block, excerpt, lines, quote

__all__: list[str] = []

MOST_LINES = 7  # of a description


def full_title(title: str, link: str) -> str:
    """With its BOJ number, as ours have. It is still the member's text."""
    number = identity(title, link).number
    return title if not number or number in title else f"{number} {title}"


def facts(problem: AddedProblem, say: Speaker) -> str:
    return lines(
        f"**{markup.name(full_title(problem.title, problem.link), 60)}**",
        f"-# <{problem.link}>" if problem.link else "",
        say(
            "problem.facts",
            tests=len(problem.tests),
            seconds=problem.seconds,
            megabytes=problem.megabytes,
            answers=say(f"problem.answers.{problem.answers}"),
        ),
        lines(say("problem.description"), as_lines(problem.description)) if problem.description else "",
        say("problem.has_generator") if problem.generator else "",
    )


def as_lines(description: str) -> str:
    """As inline code, which a phone wraps where it would clip a block."""
    rows = [row for row in textwrap.dedent(description).split("\n") if row.strip()]
    shown = [("↳ " if row[0].isspace() else "") + quote(row.strip(), 90) for row in rows[:MOST_LINES]]
    return lines(*shown, "…" if len(rows) > MOST_LINES else "")


def examples(texts: Sequence[str], say: Speaker) -> str:
    return lines(say("problem.examples"), *(block(excerpt(each, 7)) for each in texts)) if texts else ""
