"""Stone games."""

import json
from collections.abc import Callable
from dataclasses import replace
from sqlite3 import Connection

from core.problems.stones.game import PLAYING, Game, Player, note_hint
from core.problems.stones.rules import Rules
from core.store.rows import record, upsert
from core.text.language import Refusal

MAX_OPEN = 25  # games that one member has started and not finished


class TooManyGames(Refusal):
    """`drop_open` makes room."""


def save(db: Connection, game: Game) -> None:
    state = vars(game) | {"rules": vars(game.rules), "players": [each._asdict() for each in game.players]}
    upsert(
        db,
        "games",
        {"id": game.id},
        guild_id=game.guild_id,
        first_id=game.players[0].id,
        second_id=game.players[1].id,
        winner_id=None if game.winner is None else game.players[game.winner].id,
        assisted=game.assisted,
        state=json.dumps(state),
        used_at=game.moved_at,
        open_for=None if game.over else game.players[game.host].id,
    )


def add(db: Connection, game: Game) -> None:
    """Save a new game, unless its host has too many open."""
    query = "SELECT count(*) AS open FROM games WHERE open_for = ?"
    if db.execute(query, (game.players[game.host].id,)).fetchone()["open"] >= MAX_OPEN:
        raise TooManyGames("game.too_many", most=MAX_OPEN)
    save(db, game)


def drop_open(db: Connection, user_id: int) -> int:
    """Delete the member's unfinished games, but no duel that an opponent has accepted. Returns how many."""
    rows = db.execute("SELECT id FROM games WHERE open_for = ?", (user_id,)).fetchall()
    found = [load(db, row["id"]) for row in rows]
    idle = [(game.id,) for game in found if not (game.duel and game.status == PLAYING)]
    db.executemany("DELETE FROM games WHERE id = ?", idle)
    return len(idle)


def load(db: Connection, game_id: int) -> Game:
    row = db.execute("SELECT state FROM games WHERE id = ?", (game_id,)).fetchone()
    if row is None:
        raise Refusal("game.gone")
    state = json.loads(row["state"])
    return record(
        Game,
        state,
        rules=record(Rules, state["rules"], moves=tuple(state["rules"]["moves"])),
        players=tuple(record(Player, player) for player in state["players"]),
        moves=tuple(state["moves"]),
    )


def take_hint(db: Connection, game_id: int, user_id: int) -> Game:
    """Note a hint, and return the game as it was before."""
    game = load(db, game_id)
    if game.status != PLAYING:
        raise Refusal("hint.over")
    save(db, note_hint(game, user_id))
    return game


def change(db: Connection, game_id: int, step: Callable[[Game], Game]) -> Game:
    """Apply a step, and return the game that its message should now show: this one, or its latest rematch."""
    before = load(db, game_id)
    game = step(before)
    if game is not before:
        save(db, game)
    while game.rematch_id is not None:
        game = load(db, game.rematch_id)
    return game


def play_again(db: Connection, game_id: int, user_id: int, start: Callable[[Game], Game]) -> Game:
    """Start the one rematch that a finished game may have."""

    def link(game: Game) -> Game:
        game.seat(user_id)
        if not game.over or game.rematch_id is not None:
            return game
        fresh = start(game)
        add(db, fresh)
        return replace(game, rematch_id=fresh.id)

    return change(db, game_id, link)
