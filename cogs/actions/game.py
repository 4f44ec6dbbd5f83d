"""Under a stone game."""

from cogs.actions.base import Action


class Take(Action, verb="game.take"):
    game_id: int
    seen: int  # moves made when the button was drawn
    stones: int


class Resign(Action, verb="game.resign"):
    game_id: int


class AnswerChallenge(Action, verb="game.answer"):
    game_id: int
    accept: bool


class Claim(Action, verb="game.claim"):
    game_id: int


class PlayAgain(Action, verb="game.again"):
    game_id: int


class Hint(Action, verb="game.hint"):
    game_id: int
    in_place: bool = False


class Review(Action, verb="game.review"):
    game_id: int
    page: int = -1  # opens the review; a real page turns it


class DropGames(Action, verb="game.drop"):
    pass
