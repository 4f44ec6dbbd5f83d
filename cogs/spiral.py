"""/spiral and its buttons. They carry the whole view in their custom_id, so nothing is stored."""

from cogs.ui.actions import action, require
from cogs.ui.client import Snailstone
from cogs.ui.context import Interaction, now, voice
from cogs.ui.replies import Button, Reply, button, custom_id, send, show_privately
from cogs.ui.slash import slash
from cogs.ui.workshop import Work, attach
from core.grid import ARROWS, DOWN, LEFT, RIGHT, UP, Cell, inside
from core.problems.spiral import picture
from core.problems.spiral.board import WHOLE, View, describe
from core.problems.spiral.parse import choose_target, parse
from core.problems.spiral.rules import MAX_JUDGE_SIZE, Spiral, centre, judge_output, locate
from core.problems.spiral.working import why_here
from core.store import inputs
from core.text.decode import encode_lines
from core.text.language import Speaker
from core.text.markup import lines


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
    size, target = view.size, view.target or 0

    move_to = custom_id("spiral.move", size, target, view.by_cell)

    def jump(label: str, focus: Cell) -> Button:
        return Button(label, f"{move_to}:{focus[0]}:{focus[1]}", disabled=focus == view.middle)

    pans, jumps = [], []
    if size > WHOLE:
        pans = [jump(ARROWS[heading], view.panned(heading)) for heading in (LEFT, UP, DOWN, RIGHT)]
        jumps = [jump(say("button.centre"), centre(size))]
        jumps += [jump(say("button.target"), locate(size, target))] if target else []
    jumps += [button(say("button.why_here"), "spiral.why", size, target)] if target else []
    files = [
        button(say(f"button.{label}"), f"spiral.{name}", size, target)
        for label, name, largest in (
            ("picture", "picture", MAX_JUDGE_SIZE),
            ("animate", "animate", picture.MAX_NUMBERED),
            ("judge_output", "output", MAX_JUDGE_SIZE),
        )
        if size <= largest
    ]
    return Reply(describe(view, say), [pans, jumps, files])


def checked(size: int, target: int, largest: int | None = None) -> int | None:
    """The target of a custom_id, where 0 stands for none."""
    require(largest is None or size <= largest)
    return choose_target(size, target or None, None, None)


@action("spiral.move")
async def move(
    interaction: Interaction, size: int, target: int, by_cell: bool, row: int, column: int
) -> None:
    require(inside((row, column), size))
    view = View(size, checked(size, target), by_cell, (row, column))
    await show_privately(interaction, reply(view, voice(interaction)))


@action("spiral.why")
async def why(interaction: Interaction, size: int, target: int) -> None:
    await send(
        interaction, Reply(why_here(size, checked(size, target) or 1, voice(interaction))), private=True
    )


@action("spiral.picture")
async def draw(interaction: Interaction, size: int, target: int) -> None:
    say, goal, laps = voice(interaction), checked(size, target, MAX_JUDGE_SIZE), picture.laps_per_line(size)
    text = say("spiral.picture", size=size, last=goal or size * size, cell=locate(size, goal or size * size))
    work = Work("spiral.png", text, lambda: picture.picture(size, goal))
    await attach(interaction, lines(text, say("spiral.thinned", laps=laps) if laps > 1 else ""), work)


@action("spiral.animate")
async def animate(interaction: Interaction, size: int, target: int) -> None:
    goal, text = (
        checked(size, target, picture.MAX_NUMBERED),
        voice(interaction)("spiral.animation", size=size),
    )
    await attach(interaction, text, Work("spiral.gif", text, lambda: picture.animation(size, goal)))


@action("spiral.output")
async def output(interaction: Interaction, size: int, target: int) -> None:
    case = Spiral(size, checked(size, target, MAX_JUDGE_SIZE) or 1)
    text = voice(interaction)("spiral.output", size=size, target=case.target)
    await attach(
        interaction, text, Work(f"spiral-{size}.txt", text, lambda: encode_lines(judge_output(case)))
    )


@action("see.spiral")
async def see(interaction: Interaction, key: str, problem: int = 0) -> None:
    case = parse(await interaction.client.store.run(inputs.load, key, now())).case
    await send(interaction, reply(View(case.size, case.target), voice(interaction)), private=True)


async def setup(bot: Snailstone) -> None:
    bot.tree.add_command(spiral)
