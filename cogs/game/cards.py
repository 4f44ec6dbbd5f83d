"""A stone game's message."""

from cogs.game.actions import (
    AnswerChallenge,
    ChooseStart,
    Claim,
    Hint,
    LadderRanking,
    PlayAgain,
    Redraw,
    Resign,
    Review,
    SwitchCall,
    Take,
)
from cogs.ui.confirm import confirmation
from cogs.ui.replies import PRIMARY, SUCCESS, Button, Reply, button
from core.problems.stones.game import INVITED, Game
from core.problems.stones.ladder import STAGES
from core.problems.stones.several import LETTERS
from core.problems.stones.table import player_name, table
from core.text.language import Speaker
from core.text.markup import lines


def _moves(game: Game, say: Speaker) -> list[list[Button]]:
    """A row for each pile, so that a move is one tap."""
    return [
        [
            button(
                say("button.take_from" if game.other_piles else "button.take", take=take, pile=LETTERS[pile]),
                Take(game_id=game.id, seen=len(game.moves), stones=take, pile=pile),
                style=PRIMARY,
                off=take > count,
            )
            for take in game.rules.moves or game.rules.legal(game.start)
        ]
        for pile, count in enumerate(game.piles)
    ]


def _starts(game: Game, say: Speaker) -> list[Button]:
    if game.open_start:
        return [
            button(say(f"button.{label}"), ChooseStart(game_id=game.id, first=first), style=SUCCESS)
            for label, first in (("go_first", True), ("go_second", False))
        ]
    label = say("button.begin_game" if game.between_games else "button.accept")
    return [button(label, AnswerChallenge(game_id=game.id, accept=True), style=SUCCESS)]


def _last_review(game: Game, say: Speaker) -> list[Button]:
    """A rematch takes over the message, perhaps before the other player has looked back."""
    return [button(say("button.last_review"), Review(game_id=game.previous_id))] if game.previous_id else []


def _under_way(game: Game, say: Speaker, resign: list[Button]) -> list[list[Button]]:
    claim = [button(say("button.claim"), Claim(game_id=game.id))] * game.duel
    if game.between_games:
        return [_starts(game, say), _last_review(game, say), resign + claim]
    hint = [button(say("button.hint"), Hint(game_id=game.id))] * (not game.stage)
    call = [button(say("button.call_me"), SwitchCall(game_id=game.id))] * bool(game.duel and game.channel_id)
    return [*_moves(game, say), hint + resign + claim + call]


def _invitation(game: Game, say: Speaker) -> list[list[Button]]:
    decline = button(say("button.decline"), AnswerChallenge(game_id=game.id, accept=False))
    return [_starts(game, say) + [decline] * game.duel, _last_review(game, say)]


def _afterwards(game: Game, say: Speaker) -> list[Button]:
    label = "next_game" if game.series_goes_on else "play_again"
    if game.stage:
        label = (
            "try_again" if game.winner != game.host else "next_stage" if game.stage < len(STAGES) else label
        )
    again = button(say(f"button.{label}"), PlayAgain(game_id=game.id), style=PRIMARY)
    if game.forfeits_series:
        return [again, *_last_review(game, say)]
    row = [again, button(say("button.review"), Review(game_id=game.id))]
    return row + [button(say("button.ladder_ranking"), LadderRanking())] * bool(game.stage and game.guild_id)


def game_card(game: Game, record: tuple[int, int] | None = None) -> Reply:
    say = Speaker(game.language)
    text = table(game, say, record)
    if game.under_way:
        label = say("button.resign_series" if game.between_games else "button.resign")
        return Reply(text, _under_way(game, say, [button(label, Resign(game_id=game.id))]))
    if game.status == INVITED:
        return Reply(text, _invitation(game, say))
    return Reply(text, [_last_review(game, say) if game.winner is None else _afterwards(game, say)])


def asking_to_resign(game: Game, user_id: int) -> Reply:
    """The other buttons stay, so that the question can't hold up an opponent."""
    say = Speaker(game.language)
    stay = button(say("button.play_on"), Redraw(game_id=game.id), style=SUCCESS)
    leave = Resign(game_id=game.id, asked=user_id)
    name = player_name(game, game.seat(user_id), say)
    question = say("series.sure" if game.between_games else "game.sure", name=name)
    text = lines(table(game, say, asks_for_move=False), question)
    return confirmation(text, say("button.really_resign"), leave, back=stay, above=_under_way(game, say, []))
