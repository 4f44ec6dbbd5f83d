"""Says what one thing would help, with the button for it."""

from cogs.added.actions import AskForSolution, GiveSolution, Write
from cogs.ui.context import Interaction, server_id, voice
from cogs.ui.replies import PRIMARY, SECONDARY, Button, Reply, button
from core.added.problem import Lack
from core.findings.added import title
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
            say(f"button.add_{lack}"),
            Write(part=part, problem=number, submission_id=submission_id),
            style=PRIMARY,
        )
    ]


def unknown(interaction: Interaction, problem: Listed) -> Reply:
    """For a problem that has only been named."""
    text = voice(interaction)("added.kind.nothing", problem=title(problem.full_title))
    hint = voice(interaction)("problem.misspelt") if not problem.link else ""
    return Reply(
        lines(text, lack_text(interaction, Lack.SAMPLE), hint),
        [lack_buttons(interaction, problem.id, Lack.SAMPLE)],
    )
