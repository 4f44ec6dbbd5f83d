"""/stones solve and /stones play"""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial

import discord
from discord.app_commands import Range

from cogs.actions.game import AnswerChallenge, Claim, DropGames, Hint, PlayAgain, Resign, Review, Take
from cogs.runtime.bot import Bot
from cogs.runtime.clock import now
from cogs.ui.cog import GroupCog, action
from cogs.ui.context import Interaction, require_an_audience, server_id, voice
from cogs.ui.errors import refusal_text
from cogs.ui.replies import DANGER, PRIMARY, SUCCESS, Reply, button, send, update
from cogs.ui.slash import group, slash
from core.problems.stones import game as rules
from core.problems.stones.board import show
from core.problems.stones.game import BOT, INVITED, MAX_PILE, Game, Player
from core.problems.stones.parse import choose_rules
from core.problems.stones.rules import BOJ, MAX_COUNT, Pile
from core.problems.stones.table import table
from core.store import games
from core.text.language import Refusal, Speaker

LAST_STONE = ("wins", "loses")
FAMILY = {number: f"title.{number}" for number in BOJ}


def reply(game: Game) -> Reply:
    say = Speaker(game.language)
    # A rematch takes over the message, perhaps before the other player has looked back.
    last = [button(say("button.last_review"), Review(game_id=game.previous_id))] if game.previous_id else []
    if game.status == INVITED:
        accept = button(say("button.accept"), AnswerChallenge(game_id=game.id, accept=True), style=SUCCESS)
        decline = button(say("button.decline"), AnswerChallenge(game_id=game.id, accept=False))
        return Reply(table(game, say), [[accept, decline, *last]])
    if game.over:
        again = button(say("button.play_again"), PlayAgain(game_id=game.id), style=PRIMARY)
        review = button(say("button.review"), Review(game_id=game.id))
        return Reply(table(game, say), [last if game.winner is None else [again, review]])
    seen = len(game.moves)
    takes = [
        button(
            say("button.take", take=n),
            Take(game_id=game.id, seen=seen, stones=n),
            style=PRIMARY,
            off=n > game.left,
        )
        for n in game.rules.moves or game.rules.legal(game.start)
    ]
    others = [
        button(say("button.hint"), Hint(game_id=game.id)),
        button(say("button.resign"), Resign(game_id=game.id), style=DANGER),
    ]
    if game.duel:
        others.append(button(say("button.claim"), Claim(game_id=game.id)))
    return Reply(table(game, say), [takes, others])


@asynccontextmanager
async def offering_room(interaction: Interaction) -> AsyncIterator[None]:
    try:
        yield
    except games.TooManyGames as refusal:
        say = voice(interaction)
        drop = button(say("button.drop_games"), DropGames(), style=DANGER)
        await send(interaction, Reply(refusal_text(refusal, say), [[drop]]), private=True)


def choose_opponent(interaction: Interaction, opponent: discord.User | None, level: str | None) -> Player:
    if opponent is None or opponent == interaction.client.user:
        return BOT
    if interaction.context.dm_channel:
        raise Refusal("game.duel_in_dm")
    if opponent.bot or opponent.id == interaction.user.id:
        raise Refusal("game.bad_opponent")
    if level is not None:
        raise Refusal("game.level_in_duel")
    require_an_audience(interaction)
    return Player(opponent.id, opponent.display_name)


class Stones(GroupCog, **group("stones")):
    @slash("stones.solve", last_stone=LAST_STONE, problem=FAMILY)
    async def solve(
        self,
        interaction: Interaction,
        count: Range[int, 1, MAX_COUNT],
        moves: str | None = None,
        last_stone: str | None = None,
        problem: int | None = None,
        private: bool = False,
    ) -> None:
        pile = Pile(count, choose_rules(moves, last_stone, problem))
        await send(interaction, Reply(show(pile, voice(interaction))), private=private)

    @slash(
        "stones.play", first=("me", "bot"), level=("perfect", "casual"), last_stone=LAST_STONE, problem=FAMILY
    )
    async def play(
        self,
        interaction: Interaction,
        count: Range[int, 1, MAX_PILE] | None = None,
        first: str = "me",
        level: str | None = None,
        opponent: discord.User | None = None,
        moves: str | None = None,
        last_stone: str | None = None,
        problem: int | None = None,
    ) -> None:
        me = Player(interaction.user.id, interaction.user.display_name)
        other = choose_opponent(interaction, opponent, level)
        game = Game(
            id=interaction.id,
            guild_id=server_id(interaction),
            rules=choose_rules(moves, last_stone, problem),
            start=count or 0,
            players=(me, other) if first == "me" else (other, me),
            host=int(first != "me"),
            language=voice(interaction).language,
            moved_at=now(),
            casual=level == "casual",
            random_pile=count is None,
        )
        game = rules.begin(game, self.bot.rng)
        ping = discord.AllowedMentions(users=[discord.Object(other.id)] if game.duel else False)
        async with offering_room(interaction):
            await self.store.run(games.add, game)
            await send(interaction, reply(game), private=False, allowed_mentions=ping)

    async def apply(self, interaction: Interaction, game_id: int, step: Callable[[Game], Game]) -> None:
        """The store decides which click counts. Every click redraws, so an outdated message catches up."""
        await update(interaction, reply(await self.store.run(games.change, game_id, step)))

    @action
    async def take(self, interaction: Interaction, click: Take) -> None:
        move = partial(rules.take, user_id=interaction.user.id, seen=click.seen, stones=click.stones)
        await self.apply(interaction, click.game_id, partial(move, now=now(), rng=self.bot.rng))

    @action
    async def resign(self, interaction: Interaction, click: Resign) -> None:
        await self.apply(interaction, click.game_id, partial(rules.resign, user_id=interaction.user.id))

    @action
    async def answer_challenge(self, interaction: Interaction, click: AnswerChallenge) -> None:
        step = partial(rules.answer_challenge, user_id=interaction.user.id, accept=click.accept, now=now())
        await self.apply(interaction, click.game_id, step)

    @action
    async def claim(self, interaction: Interaction, click: Claim) -> None:
        await self.apply(
            interaction, click.game_id, partial(rules.end_abandoned, user_id=interaction.user.id, now=now())
        )

    @action
    async def again(self, interaction: Interaction, click: PlayAgain) -> None:
        user_id = interaction.user.id
        rematch = partial(rules.rematch, user_id=user_id, new_id=interaction.id, now=now(), rng=self.bot.rng)
        async with offering_room(interaction):
            await update(
                interaction, reply(await self.store.run(games.play_again, click.game_id, user_id, rematch))
            )

    @action
    async def drop_games(self, interaction: Interaction, click: DropGames) -> None:
        count = await self.store.run(games.drop_open, interaction.user.id)
        await update(interaction, Reply(voice(interaction)("game.dropped", count=count)))


async def setup(bot: Bot) -> None:
    await bot.add_cog(Stones(bot))
