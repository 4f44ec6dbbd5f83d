"""A game in progress, in emoji and words."""

from core.problems.stones.board import describe_rules
from core.problems.stones.game import BOT, DECLINED, FORGOTTEN, INVITED, Game
from core.text import markup
from core.text.language import Speaker

STONE = "🪨"


def player_name(game: Game, seat: int, say: Speaker) -> str:
    player = game.players[seat]
    if player in (BOT, FORGOTTEN):
        return say("game.bot" if player == BOT else "game.forgotten")
    return markup.name(player.name)


def table(game: Game, say: Speaker) -> str:
    names = [player_name(game, seat, say) for seat in (0, 1)]
    tags = [say(describe_rules(game.rules))]
    tags += [say(key) for key, on in (("game.casual", game.casual), ("game.assisted", game.assisted)) if on]
    if game.status == INVITED:
        guest = f"<@{game.players[1 - game.host].id}>"
        status = say("game.invited", host=names[game.host], guest=guest, first=names[0])
    elif game.status == DECLINED:
        status = say("game.declined")
    elif game.winner is None:
        status = say("game.turn", name=names[game.turn])
    else:
        status = say(f"game.{game.status}", winner=names[game.winner], loser=names[1 - game.winner])
    recent = [
        say("game.move", name=names[index % 2], take=take, left=game.start - sum(game.moves[: index + 1]))
        for index, take in list(enumerate(game.moves))[-2:]
    ]
    return markup.lines(
        say("game.left", left=game.left),
        *(STONE * min(10, game.left - row) for row in range(0, game.left, 10)),
        *recent,
        status,
        "-# " + " · ".join(tags),
    )
