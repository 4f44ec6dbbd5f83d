"""/stones"""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial

import discord
from discord.app_commands import Range

from cogs.game.actions import (
    AnswerChallenge,
    ChooseStart,
    Claim,
    DropGames,
    PlayAgain,
    Redraw,
    Resign,
    ShowPattern,
    SwitchCall,
    Take,
)
from cogs.game.cards import asking_to_resign, game_card
from cogs.runtime.bot import Bot
from cogs.runtime.clock import now
from cogs.ui import heavy
from cogs.ui.cog import GroupCog, action
from cogs.ui.confirm import confirmation, guarded
from cogs.ui.context import Interaction, require_an_audience, require_posting, server_id, voice
from cogs.ui.errors import refusal_text
from cogs.ui.heavy import Answer
from cogs.ui.replies import Reply, button, send, update
from cogs.ui.slash import group, slash
from core.problems.stones import game as referee
from core.problems.stones.board import describe_pattern, is_long, show
from core.problems.stones.game import BOT, FORGOTTEN, MAX_PILE, PLAYING, Game, Player
from core.problems.stones.ladder import STAGES
from core.problems.stones.parse import parse_moves
from core.problems.stones.rules import BOJ, MAX_COUNT, Pile, Rules
from core.problems.stones.setup import RANDOM, THIRTY_ONE, set_up
from core.problems.stones.several import show_piles
from core.store import games
from core.text.language import Refusal

LAST_STONE = ("wins", "loses")
FAMILY = {number: f"title.{number}" for number in BOJ}


@asynccontextmanager
async def offering_room(interaction: Interaction) -> AsyncIterator[None]:
    try:
        yield
    except games.TooManyGames as refusal:
        say = voice(interaction)
        offer = confirmation(refusal_text(refusal, say), say("button.drop_games"), DropGames())
        await send(interaction, offer, private=True)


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


def new_game(interaction: Interaction, other: Player) -> Game:
    me, guild_id = Player(interaction.user.id, interaction.user.display_name), server_id(interaction)
    channel_id = (interaction.channel_id or 0) if guild_id else 0  # elsewhere the bot can't post unprompted
    return Game(
        interaction.id,
        guild_id,
        Rules(),
        0,
        (me, other),
        0,
        voice(interaction).language,
        now(),
        channel_id=channel_id,
    )


class Stones(GroupCog, **group("stones")):
    @slash("stones.solve", last_stone=LAST_STONE, problem=FAMILY, rules=[THIRTY_ONE])
    async def solve(
        self,
        interaction: Interaction,
        count: Range[int, 1, MAX_COUNT] | None = None,
        moves: str | None = None,
        last_stone: str | None = None,
        problem: int | None = None,
        private: bool = False,
        piles: str | None = None,
        rules: str | None = None,
    ) -> None:
        say, chosen = voice(interaction), set_up(count, piles, moves, last_stone, problem, rules)
        if not chosen.piles:
            raise Refusal("stones.bad.no_count")
        if len(chosen.piles) > 1:
            showing = partial(show_piles, chosen.rules, chosen.piles, say)
            reply = Reply(
                await heavy.quick(interaction, Answer.PRIVATE if private else Answer.PUBLIC, showing)
            )
        else:
            more = ShowPattern(moves=",".join(map(str, chosen.rules.moves)), last_wins=chosen.rules.last_wins)
            reply = Reply(
                show(Pile(chosen.piles[0], chosen.rules), say),
                [[button(say("button.pattern"), more)] * is_long(chosen.rules)],
            )
        await send(interaction, reply, private=private)

    @action
    async def pattern(self, interaction: Interaction, click: ShowPattern) -> None:
        text = describe_pattern(Rules(parse_moves(click.moves), click.last_wins), voice(interaction))
        await send(interaction, Reply(text), private=True)

    @slash(
        "stones.play",
        first=("me", "bot"),
        level=("perfect", "casual"),
        last_stone=LAST_STONE,
        problem=FAMILY,
        rules=(THIRTY_ONE, RANDOM),
        best_of=(1, 3),
    )
    async def play(
        self,
        interaction: Interaction,
        count: Range[int, 1, MAX_PILE] | None = None,
        first: str | None = None,
        level: str | None = None,
        opponent: discord.User | None = None,
        moves: str | None = None,
        last_stone: str | None = None,
        problem: int | None = None,
        piles: str | None = None,
        rules: str | None = None,
        best_of: int = 1,
    ) -> None:
        other, chosen = (
            choose_opponent(interaction, opponent, level),
            set_up(count, piles, moves, last_stone, problem, rules),
        )
        game = new_game(interaction, other)
        game = replace(
            game,
            rules=chosen.rules,
            start=chosen.piles[0] if chosen.piles else 0,
            other_piles=chosen.piles[1:],
            players=(other, game.players[0]) if first == "bot" else game.players,
            host=int(first == "bot"),
            casual=level == "casual",
            random_pile=not chosen.piles,
            random_rules=rules == RANDOM,
            open_start=other != BOT and first is None and count is None,
            host_chose=first is not None and bool(chosen.piles) and rules != RANDOM,
            best_of=best_of,
        )
        await self.open(interaction, game)

    @slash("stones.ladder")
    async def ladder(self, interaction: Interaction) -> None:
        cleared = await self.store.run(games.highest_stage, server_id(interaction), interaction.user.id)
        await self.open(
            interaction,
            replace(new_game(interaction, BOT), stage=min(len(STAGES), cleared + 1), open_start=True),
        )

    async def open(self, interaction: Interaction, game: Game) -> None:
        game = referee.begin(game, self.bot.rng)
        ping = discord.AllowedMentions(
            users=[discord.Object(game.players[1 - game.host].id)] if game.duel else False
        )
        async with offering_room(interaction):
            await self.store.run(games.add, game)
            await send(interaction, game_card(game), private=False, allowed_mentions=ping)

    async def show(self, interaction: Interaction, before: Game, game: Game) -> None:
        """Unless play simply went on, other buttons are now under the finger, and so they are guarded."""
        has_record = game.duel and game.winner is not None and FORGOTTEN not in game.players
        if game.call_at:
            self.bot.dispatch("calls_changed")
        card = game_card(game, await self.store.run(games.record_of_pair, game) if has_record else None)
        went_on = before.status == game.status == PLAYING and game != before
        await update(interaction, card if went_on else guarded(card))

    async def apply(self, interaction: Interaction, game_id: int, step: Callable[[Game], Game]) -> None:
        """The store decides which click counts. Every click redraws, so an outdated message catches up."""
        before, game = await self.store.run(
            lambda db: (games.load(db, game_id), games.change(db, game_id, step))
        )
        await self.show(interaction, before, game)

    @action
    async def take(self, interaction: Interaction, click: Take) -> None:
        move = partial(
            referee.take, user_id=interaction.user.id, seen=click.seen, stones=click.stones, pile=click.pile
        )
        await self.apply(interaction, click.game_id, partial(move, now=now(), rng=self.bot.rng))

    @action
    async def resign(self, interaction: Interaction, click: Resign) -> None:
        user_id, game = interaction.user.id, await self.store.run(games.load, click.game_id)
        if game.under_way and click.asked != user_id:
            await update(interaction, asking_to_resign(game, user_id))
        else:
            await self.apply(interaction, game.id, partial(referee.resign, user_id=user_id))

    @action
    async def redraw(self, interaction: Interaction, click: Redraw) -> None:
        await self.apply(interaction, click.game_id, lambda game: game)

    @action
    async def choose_start(self, interaction: Interaction, click: ChooseStart) -> None:
        step = partial(
            referee.choose_start, user_id=interaction.user.id, first=click.first, now=now(), rng=self.bot.rng
        )
        await self.apply(interaction, click.game_id, step)

    @action
    async def switch_call(self, interaction: Interaction, click: SwitchCall) -> None:
        require_posting(interaction, anew=True)
        await self.apply(
            interaction, click.game_id, partial(referee.switch_call, user_id=interaction.user.id)
        )

    @action
    async def answer_challenge(self, interaction: Interaction, click: AnswerChallenge) -> None:
        step = partial(referee.answer_challenge, user_id=interaction.user.id, accept=click.accept, now=now())
        await self.apply(interaction, click.game_id, step)

    @action
    async def claim(self, interaction: Interaction, click: Claim) -> None:
        await self.apply(
            interaction, click.game_id, partial(referee.end_abandoned, user_id=interaction.user.id, now=now())
        )

    @action
    async def again(self, interaction: Interaction, click: PlayAgain) -> None:
        user_id = interaction.user.id
        rematch = partial(
            referee.rematch, user_id=user_id, new_id=interaction.id, now=now(), rng=self.bot.rng
        )
        async with offering_room(interaction):
            before = await self.store.run(games.load, click.game_id)
            game = await self.store.run(games.play_again, click.game_id, user_id, rematch)
            await self.show(interaction, before, game)

    @action
    async def drop_games(self, interaction: Interaction, click: DropGames) -> None:
        count = await self.store.run(games.drop_open, interaction.user.id)
        await update(interaction, Reply(voice(interaction)("game.dropped", count=count)))


async def setup(bot: Bot) -> None:
    await bot.add_cog(Stones(bot))
