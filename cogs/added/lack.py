"""Says what one thing would help, with the button for it."""

from typing import Any

from cogs.added.actions import AskForSolution, GiveSolution, Write
from cogs.added.lookup import meant
from cogs.ui.context import Interaction, server_id, voice
from cogs.ui.replies import PRIMARY, SECONDARY, Button, Reply, button, send
from core.added.problem import Lack
from core.findings.added import title
from core.model.problem import Problem
from core.store.problems import Listed
from core.text.markup import lines


def lack_text(interaction: Interaction, lack: str) -> str:
    say = voice(interaction)
    return lines(say(f"problem.lacks.{lack}"), say("problem.serves_all") if server_id(interaction) else "")


def lack_buttons(interaction: Interaction, number: int, lack: str, submission_id: int = 0) -> list[Button]:
    say, in_server = voice(interaction), bool(server_id(interaction))
    if lack == Lack.SOLUTION:
        ask = button(say("button.ask_for_solution"), AskForSolution(problem=number), style=PRIMARY)
        give = button(
            say("button.give_solution"),
            GiveSolution(problem=number),
            style=SECONDARY if in_server else PRIMARY,
        )
        return [ask, give] if in_server else [give]
    part = "problem" if lack == Lack.SAMPLE else "description"
    return [
        button(
            say("button.edit_description" if lack == Lack.GUARANTEE else f"button.add_{lack}"),
            Write(part=part, problem=number, submission_id=submission_id),
            style=PRIMARY,
        )
    ]


async def known_problem(interaction: Interaction, text: str) -> Problem[Any] | Listed | None:
    """None once the member has been told how to add it."""
    say, found = voice(interaction), await meant(interaction, text)
    if not isinstance(found, Listed) or found.saved:
        return found
    text = lines(
        say("added.kind.nothing", problem=title(found.full_title)),
        lack_text(interaction, Lack.SAMPLE),
        "" if found.link else say("problem.misspelt"),
    )
    await send(interaction, Reply(text, [lack_buttons(interaction, found.id, Lack.SAMPLE)]), private=True)
    return None
