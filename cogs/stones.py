"""/stones solve and /stones play"""

from collections.abc import Callable
from dataclasses import replace

import discord

from cogs.ui.actions import action, require
from cogs.ui.client import Snailstone
from cogs.ui.context import Interaction, now, server_id, voice
from cogs.ui.replies import DANGER, PRIMARY, SUCCESS, Reply, button, send, update
from cogs.ui.slash import group, slash
from core.problems.stones import game as rules
from core.problems.stones.board import show
from core.problems.stones.game import BOT, INVITED, Game, Player
from core.problems.stones.parse import choose_rules, parse
from core.problems.stones.rules import BOJ, MAX_COUNT, Pile
from core.problems.stones.table import table
from core.store import games, inputs
from core.text.language import Refusal, Speaker

stones = group("stones")
LAST_STONE = ("wins", "loses")


@slash("stones.solve", stones, last_stone=LAST_STONE, problem=BOJ)
async def solve(
    interaction: Interaction,
    count: int,
    moves: str | None = None,
    last_stone: str | None = None,
    problem: int | None = None,
    private: bool = False,
) -> None:
    if not 1 <= count <= MAX_COUNT:
        raise Refusal("stones.bad.count", count=count, most=MAX_COUNT)
    pile = Pile(count, choose_rules(moves, last_stone, problem))
    await send(interaction, Reply(show(pile, voice(interaction))), private=private)


@action("see.stones")
async def see(interaction: Interaction, key: str, problem: int) -> None:
    require(problem in BOJ)
    pile = parse(await interaction.client.store.run(inputs.load, key, now()), problem).case
    await send(interaction, Reply(show(pile, voice(interaction))), private=True)


@slash(
    "stones.play",
    stones,
    first=("me", "bot"),
    level=("perfect", "casual"),
    last_stone=LAST_STONE,
    problem=BOJ,
)
async def play(
    interaction: Interaction,
    count: int | None = None,
    first: str = "me",
    level: str | None = None,
    opponent: discord.User | None = None,
    moves: str | None = None,
    last_stone: str | None = None,
    problem: int | None = None,
) -> None:
    me, other = Player(interaction.user.id, interaction.user.display_name), BOT
    if opponent is not None and opponent != interaction.client.user:
        if interaction.context.dm_channel:
            raise Refusal("game.duel_in_dm")
        if opponent.bot or opponent.id == me.id:
            raise Refusal("game.bad_opponent")
        if level is not None:
            raise Refusal("game.level_in_duel")
        other = Player(opponent.id, opponent.display_name)
    game = Game(
        id=interaction.id,
        guild_id=server_id(interaction),
        rules=choose_rules(moves, last_stone, problem),
        start=count or 0,
        players=(me, other) if first == "me" else (other, me),
        host=int(first != "me"),
        language=voice(interaction).language,
        moved_at=now(),
    )
    game = rules.begin(
        replace(game, casual=level == "casual", random_pile=count is None), interaction.client.rng
    )
    await interaction.client.store.run(games.save, game)
    # The one ping that this bot ever sends.
    ping = discord.AllowedMentions(users=[discord.Object(other.id)] if game.duel else False)
    await send(interaction, reply(game), private=False, allowed_mentions=ping)


def reply(game: Game) -> Reply:
    say = Speaker(game.language)
    # A rematch takes over the message, perhaps before the other player has looked back.
    last = [button(say("button.last_review"), "game.review", game.previous_id)] if game.previous_id else []
    if game.status == INVITED:
        accept = button(say("button.accept"), "game.answer", game.id, True, style=SUCCESS)
        decline = button(say("button.decline"), "game.answer", game.id, False)
        return Reply(table(game, say), [[accept, decline, *last]])
    if game.over:
        again = button(say("button.play_again"), "game.again", game.id, style=PRIMARY)
        review = button(say("button.review"), "game.review", game.id)
        return Reply(table(game, say), [last if game.winner is None else [again, review]])
    seen = len(game.moves)
    takes = [
        button(say("button.take", take=n), "game.take", game.id, seen, n, style=PRIMARY, off=n > game.left)
        for n in game.rules.moves or game.rules.legal(game.start)
    ]
    others = [
        button(say("button.hint"), "game.hint", game.id),
        button(say("button.resign"), "game.resign", game.id, style=DANGER),
    ]
    if game.duel:
        others.append(button(say("button.claim"), "game.claim", game.id))
    return Reply(table(game, say), [takes, others])


async def apply(interaction: Interaction, game_id: int, step: Callable[[Game], Game]) -> None:
    """The store decides which click counts. Every click redraws, so an outdated message catches up."""
    await update(interaction, reply(await interaction.client.store.run(games.change, game_id, step)))


@action("game.take")
async def take(interaction: Interaction, game_id: int, seen: int, stones: int) -> None:
    at = now()
    await apply(
        interaction,
        game_id,
        lambda game: rules.take(game, interaction.user.id, seen, stones, at, interaction.client.rng),
    )


@action("game.resign")
async def resign(interaction: Interaction, game_id: int) -> None:
    await apply(interaction, game_id, lambda game: rules.resign(game, interaction.user.id))


@action("game.answer")
async def answer_challenge(interaction: Interaction, game_id: int, accept: bool) -> None:
    at = now()
    await apply(
        interaction, game_id, lambda game: rules.answer_challenge(game, interaction.user.id, accept, at)
    )


@action("game.claim")
async def claim(interaction: Interaction, game_id: int) -> None:
    at = now()
    await apply(interaction, game_id, lambda game: rules.end_abandoned(game, interaction.user.id, at))


@action("game.again")
async def again(interaction: Interaction, game_id: int) -> None:
    user_id, at = interaction.user.id, now()
    game = await interaction.client.store.run(
        games.play_again,
        game_id,
        user_id,
        lambda old: rules.rematch(old, user_id, interaction.id, at, interaction.client.rng),
    )
    await update(interaction, reply(game))


async def setup(bot: Snailstone) -> None:
    bot.tree.add_command(stones)
