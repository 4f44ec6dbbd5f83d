"""A stone game between two players. Every change returns a new game."""

from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from core.problems.stones.rules import Rules, winning_moves, wins
from core.text.language import Refusal

MAX_PILE = 100
PATIENCE = 24 * 60 * 60  # seconds before the waiting player may end a duel
CASUAL_SLIPS = 0.35  # the share of its moves that the casual bot picks blindly

INVITED, PLAYING, FINISHED, RESIGNED, ABANDONED, DECLINED = (
    "invited",
    "playing",
    "finished",
    "resigned",
    "abandoned",
    "declined",
)


class Player(NamedTuple):
    id: int
    name: str = ""


BOT = Player(0)
FORGOTTEN = Player(-1)


@dataclass(frozen=True)
class Game:
    id: int
    guild_id: int
    rules: Rules
    start: int
    players: tuple[Player, Player]  # in the order of play
    host: int  # the seat of whoever started it
    language: str
    moved_at: int
    casual: bool = False
    random_pile: bool = False
    status: str = PLAYING
    moves: tuple[int, ...] = ()
    winner: int | None = None  # a seat
    assisted: bool = False
    hinted_at: int = -1  # how many moves had been made at the last hint
    rematch_id: int | None = None
    previous_id: int | None = None

    @property
    def left(self) -> int:
        return self.start - sum(self.moves)

    @property
    def turn(self) -> int:
        return len(self.moves) % 2

    @property
    def duel(self) -> bool:
        return BOT not in self.players

    @property
    def over(self) -> bool:
        return self.status not in (INVITED, PLAYING)

    def seat(self, user_id: int) -> int:
        for seat, player in enumerate(self.players):
            if player.id == user_id:
                return seat
        raise Refusal("game.not_yours")


def choose_pile(rules: Rules, first_should_win: bool, rng: Random) -> int:
    """A pile that gives a game of a few moves, and that the given side can win."""
    piles = [n for n in range(1, MAX_PILE + 1) if rules.legal(n) and wins(rules, n) == first_should_win]
    low = 2 * rules.legal(15 if rules.base else MAX_PILE)[-1] + 2
    return rng.choice([n for n in piles if n >= low][:14] or piles)


def bot_move(rules: Rules, left: int, rng: Random, casual: bool = False) -> int:
    if casual and rng.random() < CASUAL_SLIPS:
        return rng.choice(rules.legal(left))
    if winning := winning_moves(rules, left):
        return rng.choice(winning)
    return trickiest_move(rules, left)


def trickiest_move(rules: Rules, left: int) -> int:
    def chances(take: int) -> tuple[int, int, int]:
        """The opponent's ways to go wrong; then fewer ways to go right; then a longer game."""
        right = len(winning_moves(rules, left - take))
        return len(rules.legal(left - take)) - right, -right, -take

    return max(rules.legal(left), key=chances)


def _moved(game: Game, stones: int) -> Game:
    moves = (*game.moves, stones)
    if game.rules.legal(game.left - stones):
        return replace(game, moves=moves)
    return replace(
        game, moves=moves, status=FINISHED, winner=game.turn if game.rules.last_wins else 1 - game.turn
    )


def _bot_replies(game: Game, rng: Random) -> Game:
    if game.status == PLAYING and game.players[game.turn] == BOT:
        return _moved(game, bot_move(game.rules, game.left, rng, game.casual))
    return game


def begin(game: Game, rng: Random) -> Game:
    """Choose the pile if nobody did, then invite the opponent or let the bot open."""
    if game.random_pile:
        game = replace(game, start=choose_pile(game.rules, game.duel or game.host == 0, rng))
    if not 1 <= game.start <= MAX_PILE:
        raise Refusal("stones.bad.count", count=game.start, most=MAX_PILE)
    if not game.rules.legal(game.start):
        raise Refusal("game.no_move", count=game.start, least=game.rules.moves[0])
    return replace(game, status=INVITED) if game.duel else _bot_replies(game, rng)


def take(game: Game, user_id: int, seen: int, stones: int, now: int, rng: Random) -> Game:
    """Make a move that was chosen after `seen` moves. If the game has gone on since, nothing changes."""
    seat = game.seat(user_id)
    if game.status != PLAYING or seen != len(game.moves) or stones not in game.rules.legal(game.left):
        return game
    if seat != game.turn:
        raise Refusal("game.not_your_turn")
    return _bot_replies(_moved(replace(game, moved_at=now), stones), rng)


def resign(game: Game, user_id: int) -> Game:
    seat = game.seat(user_id)
    return replace(game, status=RESIGNED, winner=1 - seat) if game.status == PLAYING else game


def answer_challenge(game: Game, user_id: int, accept: bool, now: int) -> Game:
    """The opponent accepts or declines; the challenger may withdraw."""
    seat = game.seat(user_id)
    if game.status != INVITED:
        return game
    if accept and seat == game.host:
        raise Refusal("game.own_challenge")
    return replace(game, status=PLAYING if accept else DECLINED, moved_at=now)


def end_abandoned(game: Game, user_id: int, now: int) -> Game:
    seat = game.seat(user_id)
    if game.status != PLAYING:
        return game
    if seat == game.turn:
        raise Refusal("game.your_own_turn")
    if now < game.moved_at + PATIENCE:
        raise Refusal("game.too_early", at=game.moved_at + PATIENCE)
    return replace(game, status=ABANDONED, winner=seat)


def note_hint(game: Game, user_id: int) -> Game:
    if game.seat(user_id) != game.turn:
        raise Refusal("game.not_your_turn")
    return replace(game, assisted=True, hinted_at=len(game.moves))


def rematch(game: Game, user_id: int, new_id: int, now: int, rng: Random) -> Game:
    """The same game afresh. In a duel the other player now moves first."""
    seat, players = game.seat(user_id), game.players
    if FORGOTTEN in players:
        raise Refusal("game.opponent_gone")
    if game.duel:
        seat, players = 1 - seat, (players[1], players[0])
    fresh = Game(new_id, game.guild_id, game.rules, game.start, players, seat, game.language, now)
    return begin(replace(fresh, casual=game.casual, random_pile=game.random_pile, previous_id=game.id), rng)
