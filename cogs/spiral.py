"""/spiral"""

from cogs.ui.actions import action, require
from cogs.ui.client import Snailstone
from cogs.ui.context import Interaction, voice
from cogs.ui.replies import Reply, button, send
from cogs.ui.slash import slash
from cogs.ui.workshop import Work, attach
from core.problems.spiral.board import View, describe
from core.problems.spiral.parse import choose_target
from core.problems.spiral.rules import MAX_JUDGE_SIZE, Spiral, judge_output
from core.text.decode import encode_lines
from core.text.language import Speaker


@slash("spiral")
async def spiral(
    interaction: Interaction,
    size: int,
    find: int | None = None,
    row: int | None = None,
    column: int | None = None,
    private: bool = False,
) -> None:
    view = View(size, choose_target(size, find, row, column), by_cell=row is not None)
    await send(interaction, reply(view, voice(interaction)), private=private)


def reply(view: View, say: Speaker) -> Reply:
    extras = []
    if view.size <= MAX_JUDGE_SIZE:
        extras.append(button(say("button.judge_output"), "spiral.output", view.size, view.target or 0))
    return Reply(describe(view, say), [extras])


@action("spiral.output")
async def output(interaction: Interaction, size: int, target: int) -> None:
    require(size <= MAX_JUDGE_SIZE)
    case = Spiral(size, choose_target(size, target or 1, None, None) or 1)
    text = voice(interaction)("spiral.output", size=size, target=case.target)
    await attach(
        interaction, text, Work(f"spiral-{size}.txt", text, lambda: encode_lines(judge_output(case)))
    )


async def setup(bot: Snailstone) -> None:
    bot.tree.add_command(spiral)
