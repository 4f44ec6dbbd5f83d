"""/snake"""

import discord

from cogs.actions.seeing import Animate, SeeSnake, SnakeForm, Trace
from cogs.runtime.bot import Bot
from cogs.runtime.clock import now
from cogs.runtime.faults import log_store_error
from cogs.ui.cog import Cog, action
from cogs.ui.context import Interaction, voice
from cogs.ui.forms import Entries, kept_for_fixing, open_form
from cogs.ui.heavy import Answer, Work, attach
from cogs.ui.reading import read_input
from cogs.ui.replies import PRIMARY, Reply, button, send
from cogs.ui.slash import slash
from core.problem import Parsed
from core.problems.snake.board import WIDTH, show
from core.problems.snake.parse import write
from core.problems.snake.picture import picture
from core.problems.snake.problem import SNAKE
from core.problems.snake.rules import Game
from core.store import inputs
from core.store.database import StoreError
from core.text.language import Refusal
from core.text.markup import lines


async def answer(interaction: Interaction, parsed: Parsed[Game], private: bool) -> None:
    say, game = voice(interaction), parsed.case
    text, row = lines(show(game, say), *map(say, parsed.notes)), []
    try:
        key = await interaction.client.store.run(inputs.save, write(game), now())
        row = [
            button(say("button.see.snake"), SeeSnake(key=key), style=PRIMARY),
            button(say("button.animate"), Animate(key=key)),
            button(say("button.trace"), Trace(key=key)),
        ]
    except StoreError as error:  # the answer doesn't need the database
        log_store_error(error)
        text = lines(text, say("replay.unavailable"))
    await send(interaction, Reply(text, [row]), private=private)
    if game.size > WIDTH:
        work = Work("snake.png", say("replay.picture_alt", size=game.size), lambda: picture(game))
        await attach(interaction, text, work, sent=True)


class Snake(Cog):
    @slash("snake", example=(1, 2, 3))
    async def snake(
        self,
        interaction: Interaction,
        input: str | None = None,
        file: discord.Attachment | None = None,
        example: int | None = None,
        private: bool = False,
    ) -> None:
        form, given = SnakeForm(private=private), file or input
        if sum(option is not None for option in (input, file, example)) > 1:
            raise Refusal("snake.bad.conflict")
        if example is not None:
            await answer(interaction, Parsed(SNAKE.samples[example - 1]), private)
        elif given is not None:
            async with kept_for_fixing(interaction, form, {}):
                await answer(
                    interaction, await read_input(interaction, Answer.new(private), SNAKE, given), private
                )
        else:
            await open_form(interaction, form)

    @action
    async def pasted(self, interaction: Interaction, form: SnakeForm, entries: Entries) -> None:
        parsed = await read_input(interaction, Answer.new(form.private), SNAKE, entries.text("input"))
        await answer(interaction, parsed, form.private)


async def setup(bot: Bot) -> None:
    await bot.add_cog(Snake(bot))
