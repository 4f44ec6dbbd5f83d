"""/snake"""

import discord

from cogs.ui.client import Snailstone
from cogs.ui.context import Interaction, now, voice
from cogs.ui.errors import log_store_error
from cogs.ui.forms import LONG, Entries, Field, form, open_form, refuse_with_draft
from cogs.ui.replies import PRIMARY, Reply, button, custom_id, send
from cogs.ui.slash import slash
from cogs.ui.uploads import download
from cogs.ui.workshop import Work, attach
from core.problem import Parsed
from core.problems.snake.board import WIDTH, show
from core.problems.snake.parse import parse, write
from core.problems.snake.picture import picture
from core.problems.snake.problem import SNAKE
from core.problems.snake.rules import Game
from core.store import inputs
from core.store.database import StoreError
from core.text.decode import MAX_INPUT_BYTES, decode
from core.text.language import Refusal
from core.text.markup import lines


@slash("snake", example=(1, 2, 3))
async def snake(
    interaction: Interaction,
    input: str | None = None,
    file: discord.Attachment | None = None,
    example: int | None = None,
    private: bool = False,
) -> None:
    if sum(option is not None for option in (input, file, example)) > 1:
        raise Refusal("snake.bad.conflict")
    if example is not None:
        await answer(interaction, Parsed(SNAKE.samples[example - 1]), private)
    elif file is not None:
        data = await download(interaction, file, MAX_INPUT_BYTES, private=private)
        await answer(interaction, parse(decode(data)), private)
    elif input is not None:
        try:
            await answer(interaction, parse(input), private)
        except Refusal as refusal:
            await refuse_with_draft(interaction, refusal, custom_id("form.snake", private), {"input": input})
    else:
        await open_form(interaction, "snake", private)


@form("snake", Field("input", LONG))
async def pasted(interaction: Interaction, private: bool, *, entries: Entries) -> None:
    await answer(interaction, parse(entries.text("input")), private)


async def answer(interaction: Interaction, parsed: Parsed[Game], private: bool) -> None:
    say, game = voice(interaction), parsed.case
    text, row = lines(show(game, say), *map(say, parsed.notes)), []
    try:
        key = await interaction.client.store.run(inputs.save, write(game), now())
        row = [
            button(say("button.see.snake"), "see.snake", key, style=PRIMARY),
            button(say("button.animate"), "snake.animate", key),
            button(say("button.trace"), "snake.trace", key),
        ]
    except StoreError as error:  # the answer doesn't need the database
        log_store_error(error)
        text = lines(text, say("replay.unavailable"))
    await send(interaction, Reply(text, [row]), private=private)
    if game.size > WIDTH:
        work = Work("snake.png", say("replay.picture_alt", size=game.size), lambda: picture(game))
        await attach(interaction, text, work, sent=True)


async def setup(bot: Snailstone) -> None:
    bot.tree.add_command(snake)
