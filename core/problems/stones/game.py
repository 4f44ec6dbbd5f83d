"""A stone game between two players. Every change returns a new game."""

from dataclasses import dataclass, replace
from itertools import accumulate
from random import Random
from typing import NamedTuple

from core.problems.stones.ladder import DUEL, STAGES, draw_position, draw_rules
from core.problems.stones.piles import Move, after, good_moves, is_won, legal_moves, trickiest
from core.problems.stones.rules import Rules, wins
from core.text.language import Refusal

MAX_PILE = 100
PATIENCE = 24 * 60 * 60  # seconds before the waiting player may end a duel
AWAY = 10 * 60  # seconds on their turn before a player who asked for it is mentioned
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
    other_piles: tuple[int, ...] = ()  # at the start, beside `start`
    taken_from: tuple[int, ...] = ()  # the pile of each move, if there are several
    hinted: tuple[int, ...] = ()  # seats
    open_start: bool = False  # the guest, or on the ladder the member, chooses who starts
    random_rules: bool = False
    stage: int = 0  # of the ladder, from 1
    best_of: int = 1
    score: tuple[int, ...] = (0, 0)  # by seat, before this game
    channel_id: int = 0
    wants_call: tuple[int, ...] = ()  # seats that want a mention when they are away
    called_at: int = -1  # how many moves had been made at the last mention
    host_chose: bool = False  # the command named the piles, the rules and who starts
    forfeits_series: bool = False  # it was given up before it began, and the whole series with it
    start_is_due: bool = False  # between games: its card has said by when it must begin

    @property
    def history(self) -> list[Move]:
        return list(map(Move, self.taken_from or (0,) * len(self.moves), self.moves))

    @property
    def positions(self) -> list[tuple[int, ...]]:
        """The piles before each move, and now."""
        return list(accumulate(self.history, after, initial=(self.start, *self.other_piles)))

    @property
    def piles(self) -> tuple[int, ...]:
        return self.positions[-1] if self.other_piles else (self.left,)

    @property
    def helped(self) -> tuple[int, ...]:
        """A game from before hints were kept by seat counts as helped for both."""
        return self.hinted or (0, 1) * self.assisted

    @property
    def standing(self) -> tuple[int, ...]:
        return tuple(won + (seat == self.winner) for seat, won in enumerate(self.score))

    @property
    def series_goes_on(self) -> bool:
        return 2 * max(self.standing) < self.best_of and not self.forfeits_series

    @property
    def between_games(self) -> bool:
        """Whether it is the next of a series, and yet to begin. Both have agreed, so it is no challenge."""
        return self.status == INVITED and any(self.score)

    @property
    def under_way(self) -> bool:
        """Whether leaving now is losing."""
        return self.status == PLAYING or self.between_games

    @property
    def awaited(self) -> int:
        """The seat that has to act."""
        return 1 - self.host if self.status == INVITED and self.duel else self.turn

    @property
    def chooser(self) -> int | None:
        """The seat of whoever chose their side, knowing the piles and the rules."""
        if self.status in (INVITED, DECLINED) or self.forfeits_series:
            return None
        if self.open_start:
            return 1 - self.host if self.duel else self.host
        return self.host if self.host_chose else None

    @property
    def chose_wrongly(self) -> bool:
        return self.chooser == int(is_won(self.rules, self.positions[0]))

    @property
    def call_at(self) -> int | None:
        wanted = self.under_way and self.awaited in self.wants_call and self.called_at != len(self.moves)
        return self.moved_at + AWAY if wanted else None

    @property
    def left(self) -> int:
        return self.start + sum(self.other_piles) - sum(self.moves)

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


def _bots_choice(rules: Rules, piles: tuple[int, ...], rng: Random, casual: bool) -> Move:
    if casual and rng.random() < CASUAL_SLIPS:
        return rng.choice(legal_moves(rules, piles))
    winning = good_moves(rules, piles)
    return rng.choice(winning) if winning else trickiest(rules, piles)


def bot_move(rules: Rules, left: int, rng: Random, casual: bool = False) -> int:
    return _bots_choice(rules, (left,), rng, casual).take


def trickiest_move(rules: Rules, left: int) -> int:
    return trickiest(rules, (left,)).take


def _moved(game: Game, move: Move) -> Game:
    taken_from = (*game.taken_from, move.pile) if game.other_piles else ()
    moved = replace(game, moves=(*game.moves, move.take), taken_from=taken_from)
    if game.rules.legal(max(moved.piles)):
        return moved
    return replace(moved, status=FINISHED, winner=game.turn if game.rules.last_wins else moved.turn)


def _bot_replies(game: Game, rng: Random) -> Game:
    if game.status == PLAYING and game.players[game.turn] == BOT:
        return _moved(game, _bots_choice(game.rules, game.piles, rng, game.casual))
    return game


def _drawn(game: Game, rng: Random) -> Game:
    """With whatever was left to chance."""
    if game.stage:
        rules, piles = draw_position(STAGES[game.stage - 1], rng)
        return replace(game, rules=rules, start=piles[0], other_piles=piles[1:])
    if game.random_rules:
        game = replace(game, rules=draw_rules(DUEL, rng))
    if game.random_pile:
        first_wins = rng.random() < 0.5 if game.open_start else game.duel or game.host == 0
        game = replace(game, start=choose_pile(game.rules, first_wins, rng))
    return game


def begin(game: Game, rng: Random) -> Game:
    """Choose the pile if nobody did, then invite the opponent or let the bot open."""
    game = _drawn(game, rng)
    for count in game.piles:
        if not 1 <= count <= MAX_PILE:
            raise Refusal("stones.bad.count", count=count, most=MAX_PILE)
    if not legal_moves(game.rules, game.piles):
        key = "piles.too_small" if game.other_piles else "game.no_move"
        raise Refusal(key, count=max(game.piles), least=game.rules.moves[0])
    return replace(game, status=INVITED) if game.duel or game.open_start else _bot_replies(game, rng)


def _swapped(game: Game) -> Game:
    return replace(
        game,
        players=(game.players[1], game.players[0]),
        host=1 - game.host,
        score=game.score[::-1],
        wants_call=tuple(1 - seat for seat in game.wants_call),
    )


def _accepted(game: Game, seat: int, now: int) -> Game:
    if game.duel and seat == game.host:
        raise Refusal("series.their_turn" if game.between_games else "game.own_challenge")
    return replace(game, status=PLAYING, moved_at=now, called_at=-1)


def choose_start(game: Game, user_id: int, first: bool, now: int, rng: Random) -> Game:
    """Accept an invitation, as the first player or the second."""
    seat = game.seat(user_id)
    if game.status != INVITED or not game.open_start:
        return game
    game = _accepted(game, seat, now)
    return _bot_replies(game if first == (seat == 0) else _swapped(game), rng)


def take(game: Game, user_id: int, seen: int, stones: int, now: int, rng: Random, pile: int = 0) -> Game:
    """Make a move that was chosen after `seen` moves. If the game has gone on since, nothing changes."""
    seat, move = game.seat(user_id), Move(pile, stones)
    if game.status != PLAYING or seen != len(game.moves) or move not in legal_moves(game.rules, game.piles):
        return game
    if seat != game.turn:
        raise Refusal("game.not_your_turn")
    return _bot_replies(_moved(replace(game, moved_at=now), move), rng)


def switch_call(game: Game, user_id: int) -> Game:
    return replace(game, wants_call=tuple(sorted({*game.wants_call} ^ {game.seat(user_id)})))


def resign(game: Game, user_id: int) -> Game:
    seat = game.seat(user_id)
    if not game.under_way:
        return game
    return replace(game, status=RESIGNED, winner=1 - seat, forfeits_series=game.between_games)


def answer_challenge(game: Game, user_id: int, accept: bool, now: int) -> Game:
    """The opponent accepts or declines; the challenger may withdraw. A series is left only by resigning."""
    seat = game.seat(user_id)
    if game.status != INVITED or (accept and game.open_start):
        return game
    if accept:
        return _accepted(game, seat, now)
    return game if game.between_games else replace(game, status=DECLINED, moved_at=now)


def end_abandoned(game: Game, user_id: int, now: int) -> Game:
    seat = game.seat(user_id)
    if not game.under_way:
        return game
    if seat == game.awaited:
        raise Refusal("game.your_own_turn")
    if game.between_games and not game.start_is_due:  # stored as a challenge, which could be left for good
        return replace(game, start_is_due=True, moved_at=now)
    if now < game.moved_at + PATIENCE:
        raise Refusal("game.too_early", at=game.moved_at + PATIENCE)
    return replace(game, status=ABANDONED, winner=seat, forfeits_series=game.between_games)


def note_hint(game: Game, user_id: int) -> Game:
    if game.seat(user_id) != game.turn:
        raise Refusal("game.not_your_turn")
    if game.stage:
        raise Refusal("ladder.no_hint")
    return replace(
        game, assisted=True, hinted=tuple(sorted({*game.helped, game.turn})), hinted_at=len(game.moves)
    )


def rematch(game: Game, user_id: int, new_id: int, now: int, rng: Random) -> Game:
    """The same game afresh, or the ladder's next stage. In a duel the other player now moves first."""
    if FORGOTTEN in game.players:
        raise Refusal("game.opponent_gone")
    seat, in_series = game.seat(user_id), game.series_goes_on and game.winner is not None
    alternates = in_series and game.duel and game.open_start  # they take turns to choose who starts
    fresh = replace(
        game,
        id=new_id,
        previous_id=game.previous_id if game.forfeits_series else game.id,  # the last that was played
        rematch_id=None,
        moved_at=now,
        status=PLAYING,
        winner=None,
        moves=(),
        taken_from=(),
        assisted=False,
        hinted=(),
        hinted_at=-1,
        called_at=-1,
        host=1 - game.host if alternates else seat,
        host_chose=game.host_chose and not game.duel,
        forfeits_series=False,
        start_is_due=in_series and game.duel,
        score=game.standing if in_series else (0, 0),
        stage=min(len(STAGES), game.stage + (game.winner == seat)) if game.stage else 0,
    )
    return begin(_swapped(fresh) if game.duel else fresh, rng)
