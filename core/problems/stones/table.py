"""A game in progress, in emoji and words."""

from collections.abc import Sequence

from core.problems.stones.board import marked
from core.problems.stones.game import BOT, DECLINED, FORGOTTEN, INVITED, PATIENCE, Game
from core.problems.stones.ladder import STAGES
from core.problems.stones.piles import is_won
from core.problems.stones.several import LETTERS, explain, position, rules_for
from core.text import markup
from core.text.language import Speaker

STONE = "🪨"


def player_name(game: Game, seat: int, say: Speaker) -> str:
    player = game.players[seat]
    if player in (BOT, FORGOTTEN):
        return say("game.bot" if player == BOT else "game.forgotten")
    return markup.name(player.name)


def spoken_of(game: Game, seat: int, say: Speaker) -> str:
    """For a sentence that may also be about the bot, which takes no 님. Scores and lists have bare names."""
    name = player_name(game, seat, say)
    return name if game.players[seat] == BOT else say("game.member", name=name)


def wrong_side(game: Game, say: Speaker) -> str:
    assert game.chooser is not None
    return say(
        "review.should_start" if game.chooser else "review.should_wait",
        name=spoken_of(game, game.chooser, say),
        piles=position(game.positions[0], say),
    )


def _invitation(game: Game, names: list[str], say: Speaker) -> str:
    if not game.duel:
        return say("ladder.choose")
    if game.between_games:
        key = "series.choose" if game.open_start else "series.begin"
    else:
        key = "game.invited_to_choose" if game.open_start else "game.invited"
    guest = f"<@{game.players[game.awaited].id}>"
    return markup.lines(
        say(key, host=names[game.host], guest=guest, first=names[0], number=sum(game.score) + 1),
        say("series.due", at=game.moved_at + PATIENCE) if game.start_is_due else "",
    )


def _status(game: Game, names: list[str], asks_for_move: bool, say: Speaker) -> str:
    if game.status == INVITED:
        return _invitation(game, names, say)
    if game.status == DECLINED:
        return say("game.declined")
    if game.winner is None:
        return say("game.turn" if asks_for_move else "game.whose_turn", name=names[game.turn])
    return say(f"game.{game.status}", winner=spoken_of(game, game.winner, say), loser=names[1 - game.winner])


def _stones(game: Game, say: Speaker) -> list[str]:
    def heap(count: int) -> list[str]:
        return [STONE * min(10, count - row) for row in range(0, count, 10)]

    if not game.other_piles:
        return [say("game.left", left=game.left), *heap(game.left)]
    is_drawn = game.left <= 120  # Discord drops emoji beyond about 200
    return [
        line
        for letter, count in zip(LETTERS, game.piles, strict=False)
        for line in (say("piles.left", pile=letter, left=count), *heap(count * is_drawn))
    ]


def _recent(game: Game, names: list[str], say: Speaker) -> list[str]:
    """The last two moves."""
    key, piles, told = "piles.move" if game.other_piles else "game.move", list(game.piles), list[str]()
    for index in reversed(range(len(game.moves))[-2:]):
        pile, take = game.taken_from[index] if game.other_piles else 0, game.moves[index]
        told.insert(0, say(key, name=names[index % 2], take=take, pile=LETTERS[pile], left=piles[pile]))
        piles[pile] += take
    return told


def _aftermath(game: Game, say: Speaker) -> str:
    """On the ladder: what was won, or the table that would have won."""
    if not game.stage or game.winner is None:
        return ""
    if game.winner == game.host:
        return say("ladder.top" if game.stage == len(STAGES) else "ladder.cleared", stage=game.stage)
    start = game.positions[0]
    if game.chose_wrongly:
        choice = wrong_side(game, say)
    else:
        key = "ladder.should_start" if is_won(game.rules, start) else "ladder.should_wait"
        choice = say(key, piles=position(start, say))
    if game.other_piles:
        return markup.lines(choice, explain(game.rules, start, say))
    return markup.lines(choice, marked(game.rules, range(game.start + 1)), say("stones.legend"))


def table(game: Game, say: Speaker, record: tuple[int, int] | None = None, asks_for_move: bool = True) -> str:
    """`record` is each seat's wins against the other."""
    names = [player_name(game, seat, say) for seat in (0, 1)]

    def between(key: str, wins: Sequence[int]) -> str:
        return say(key, first=names[0], second=names[1], won=wins[0], lost=wins[1])

    all_duels = between("game.record", record) if record else ""
    if game.forfeits_series and game.winner is not None:  # these stones were never played
        result = say(f"series.{game.status}", winner=names[game.winner], loser=names[1 - game.winner])
        return markup.lines(result, between("series.played", game.score), all_duels)
    helped = ", ".join(names[seat] for seat in game.helped if game.players[seat] != BOT)
    tags = [say("game.casual")] * game.casual
    tags += [say("game.hinted", names=helped) if game.hinted else say("game.assisted")] * game.assisted
    tags += [say("game.calls", names=", ".join(names[seat] for seat in game.wants_call))] * bool(
        game.wants_call and not game.over
    )
    return markup.lines(
        say("ladder.stage", stage=game.stage, stages=len(STAGES)) if game.stage else "",
        *_stones(game, say),
        "📜 " + rules_for(game.rules, game.piles, say),
        *_recent(game, names, say),
        _status(game, names, asks_for_move, say),
        between("game.series" if game.series_goes_on else "game.series_over", game.standing)
        if game.best_of > 1
        else "",
        all_duels,
        _aftermath(game, say),
        "-# " + " · ".join(tags) if tags else "",
    )
