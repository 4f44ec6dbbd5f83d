"""The buttons under a snake's answer: Replay, Animate and Trace."""

from cogs.actions.seeing import Animate, AskSecond, SecondForm, See, SeeSnake, SeeStones, Step, Trace
from cogs.runtime.bot import Bot
from cogs.runtime.clock import now
from cogs.ui.cog import Cog, action
from cogs.ui.context import Interaction, voice
from cogs.ui.forms import Entries, open_form
from cogs.ui.heavy import Work, attach
from cogs.ui.replies import PRIMARY, Reply, button, send, update
from core.problems import find_problem
from core.problems.snake import replay
from core.problems.snake.parse import parse
from core.problems.snake.picture import animation
from core.problems.snake.problem import SNAKE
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
        name: button(say(f"button.{name}"), Step(key=key, second=to), off=to == second)
        for name, to in targets.items()
    }
    go["forward"] = button(
        say("button.forward"), Step(key=key, second=targets["forward"]), style=PRIMARY, off=second == last
    )
    rows = [
        [go["back"], go["forward"], go["next_event"]],
        [go["start"], go["end"], button(say("button.go_to"), AskSecond(key=key))],
    ]
    return Reply(replay.describe(game, at, say), rows)


class Replays(Cog):
    @action
    async def see(self, interaction: Interaction, click: See | SeeSnake | SeeStones) -> None:
        say, problem = voice(interaction), find_problem(str(click.problem or SNAKE.number))
        case = problem.parse(await self.store.run(inputs.load, click.key, now())).case
        reply = (
            step(case, click.key, replay.moment(case, 0), say)
            if problem is SNAKE
            else Reply(problem.show(case, say))
        )
        await send(interaction, reply, private=True)

    @action
    async def move(self, interaction: Interaction, click: Step) -> None:
        game = await load(interaction, click.key)
        await update(
            interaction, step(game, click.key, replay.moment(game, click.second), voice(interaction))
        )

    @action
    async def ask_second(self, interaction: Interaction, click: AskSecond) -> None:
        await open_form(interaction, SecondForm(key=click.key))

    @action
    async def go_to(self, interaction: Interaction, form: SecondForm, entries: Entries) -> None:
        game, typed = await load(interaction, form.key), entries.text("second")
        second = whole_number(tidy(typed).strip().rstrip("초s "))
        at = replay.moment(game, second or 0)
        if at.state.second != second:
            raise Refusal("replay.bad_second", found=quote(typed), last=at.last_second)
        await update(interaction, step(game, form.key, at, voice(interaction)))

    @action
    async def animate(self, interaction: Interaction, click: Animate) -> None:
        game, say = await load(interaction, click.key), voice(interaction)
        alt = say("replay.animation_alt", size=game.size)
        await attach(interaction, say("replay.animation"), Work("snake.gif", alt, lambda: animation(game)))

    @action
    async def trace(self, interaction: Interaction, click: Trace) -> None:
        game, text = await load(interaction, click.key), voice(interaction)("replay.trace")
        await attach(
            interaction, text, Work("snake-trace.txt", text, lambda: encode_lines(replay.trace(game)))
        )


async def setup(bot: Bot) -> None:
    await bot.add_cog(Replays(bot))
