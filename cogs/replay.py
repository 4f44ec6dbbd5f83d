"""The buttons under a snake's answer: Replay, Animate and Trace."""

from cogs.ui.actions import action
from cogs.ui.client import Snailstone
from cogs.ui.context import Interaction, now, voice
from cogs.ui.forms import Entries, Field, form, open_form
from cogs.ui.replies import PRIMARY, Reply, button, send, update
from cogs.ui.workshop import Work, attach
from core.problems.snake import replay
from core.problems.snake.parse import parse
from core.problems.snake.picture import animation
from core.problems.snake.rules import Game
from core.store import inputs
from core.text.decode import encode_lines, tidy
from core.text.language import Refusal, Speaker
from core.text.markup import quote
from core.text.paste import whole_number


async def load(interaction: Interaction, key: str) -> Game:
    return parse(await interaction.client.store.run(inputs.load, key, now())).case


def step(game: Game, key: str, at: replay.Moment, say: Speaker) -> Reply:
    second, last = at.state.second, at.last_second
    targets = {
        "start": 0,
        "back": max(0, second - 1),
        "forward": min(last, second + 1),
        "next_event": at.next_event,
        "end": last,
    }
    go = {
        name: button(say(f"button.{name}"), "replay", key, to, off=to == second)
        for name, to in targets.items()
    }
    go["forward"] = button(
        say("button.forward"), "replay", key, targets["forward"], style=PRIMARY, off=second == last
    )
    rows = [
        [go["back"], go["forward"], go["next_event"]],
        [go["start"], go["end"], button(say("button.go_to"), "replay.ask", key)],
    ]
    return Reply(replay.describe(game, at, say), rows)


@action("see.snake")
async def open_replay(interaction: Interaction, key: str, problem: int = 0) -> None:
    game = await load(interaction, key)
    await send(interaction, step(game, key, replay.moment(game, 0), voice(interaction)), private=True)


@action("replay")
async def move(interaction: Interaction, key: str, second: int) -> None:
    game = await load(interaction, key)
    await update(interaction, step(game, key, replay.moment(game, second), voice(interaction)))


@action("replay.ask")
async def ask_second(interaction: Interaction, key: str) -> None:
    await open_form(interaction, "second", key)


@form("second", Field("second"))
async def go_to(interaction: Interaction, key: str, *, entries: Entries) -> None:
    game, typed = await load(interaction, key), entries.text("second")
    second = whole_number(tidy(typed).strip().rstrip("초s "))
    at = replay.moment(game, second or 0)
    if at.state.second != second:
        raise Refusal("replay.bad_second", found=quote(typed), last=at.last_second)
    await update(interaction, step(game, key, at, voice(interaction)))


@action("snake.animate")
async def animate(interaction: Interaction, key: str) -> None:
    game, say = await load(interaction, key), voice(interaction)
    alt = say("replay.animation_alt", size=game.size)
    await attach(interaction, say("replay.animation"), Work("snake.gif", alt, lambda: animation(game)))


@action("snake.trace")
async def trace(interaction: Interaction, key: str) -> None:
    game, text = await load(interaction, key), voice(interaction)("replay.trace")
    await attach(interaction, text, Work("snake-trace.txt", text, lambda: encode_lines(replay.trace(game))))


async def setup(bot: Snailstone) -> None:
    """Importing registers the actions."""
