"""Stone games."""

import json
from collections.abc import Callable
from dataclasses import replace
from sqlite3 import Connection

from core.problems.stones.game import Game, Player
from core.problems.stones.rules import Rules
from core.text.language import Refusal


def save(db: Connection, game: Game) -> None:
    state = json.dumps(vars(game) | {"rules": vars(game.rules)})
    winner_id = None if game.winner is None else game.players[game.winner].id
    db.execute(
        "INSERT INTO games VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)"
        " ON CONFLICT DO UPDATE SET winner_id = ?5, assisted = ?6, state = ?7",
        (game.id, game.guild_id, game.players[0].id, game.players[1].id, winner_id, game.assisted, state),
    )


def load(db: Connection, game_id: int) -> Game:
    row = db.execute("SELECT state FROM games WHERE id = ?", (game_id,)).fetchone()
    if row is None:
        raise Refusal("game.gone")
    state = json.loads(row["state"])
    state["rules"] = Rules(**state["rules"] | {"moves": tuple(state["rules"]["moves"])})
    state["players"] = tuple(Player(*player) for player in state["players"])
    state["moves"] = tuple(state["moves"])
    return Game(**state)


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
        save(db, fresh)
        return replace(game, rematch_id=fresh.id)

    return change(db, game_id, link)
