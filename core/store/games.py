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
        assisted=sum(1 << seat for seat in game.helped),
        call_at=game.call_at,
        state=json.dumps(state),
        used_at=game.moved_at,
        open_for=None if game.over else game.players[game.host].id,
    )
    if game.stage and game.winner == game.host:
        member = game.players[game.host]
        key = {"guild_id": game.guild_id, "user_id": member.id}
        upsert(db, "ladder", key, stage=max(game.stage, highest_stage(db, game.guild_id, member.id)))
        upsert(db, "members", key, name=member.name)


def highest_stage(db: Connection, guild_id: int, user_id: int) -> int:
    row = db.execute(
        "SELECT stage FROM ladder WHERE guild_id = ? AND user_id = ?", (guild_id, user_id)
    ).fetchone()
    return int(row["stage"]) if row else 0


def ladder_ranking(db: Connection, guild_id: int) -> list[tuple[str, int]]:
    rows = db.execute(
        "SELECT name, stage FROM ladder JOIN members USING (guild_id, user_id) WHERE guild_id = ?"
        " ORDER BY stage DESC, name LIMIT 20",
        (guild_id,),
    )
    return [(row["name"], row["stage"]) for row in rows]


def record_of_pair(db: Connection, game: Game) -> tuple[int, int]:
    """Each seat's wins against the other, in this server."""
    row = db.execute(
        "SELECT total(winner_id = ?1) AS first, total(winner_id = ?2) AS second FROM games"
        " WHERE first_id IN (?1, ?2) AND second_id IN (?1, ?2) AND guild_id = ?3",
        (*(player.id for player in game.players), game.guild_id),
    ).fetchone()
    return int(row["first"]), int(row["second"])


def take_calls(db: Connection, now: int, most: int) -> tuple[list[Game], int | None]:
    """The duels whose player is due a mention, which is tried once, and when the next will be."""
    rows = db.execute("SELECT id FROM games WHERE call_at <= ? LIMIT ?", (now, most)).fetchall()
    due = [load(db, row["id"]) for row in rows]
    for game in due:
        save(db, replace(game, called_at=len(game.moves)))
    return due, db.execute("SELECT min(call_at) AS at FROM games WHERE call_at IS NOT NULL").fetchone()["at"]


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
    idle = [(game.id,) for game in found if not (game.duel and game.under_way)]
    db.executemany("DELETE FROM games WHERE id = ?", idle)
    return len(idle)


def load(db: Connection, game_id: int) -> Game:
    row = db.execute("SELECT state FROM games WHERE id = ?", (game_id,)).fetchone()
    if row is None:
        raise Refusal("game.gone")
    state = json.loads(row["state"])
    return record(
        Game,
        {name: tuple(value) if isinstance(value, list) else value for name, value in state.items()},
        rules=record(Rules, state["rules"], moves=tuple(state["rules"]["moves"])),
        players=tuple(record(Player, player) for player in state["players"]),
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
        # A series that has begun goes on, however many other games either player has open.
        (save if fresh.between_games else add)(db, fresh)
        return replace(game, rematch_id=fresh.id)

    return change(db, game_id, link)
