"""Under a stone game."""

from cogs.runtime.action import Action


class Take(Action, verb="game.take"):
    game_id: int
    seen: int  # moves made when the button was drawn
    stones: int
    pile: int = 0


class Resign(Action, verb="game.resign"):
    game_id: int
    asked: int = 0  # the player who has been asked whether they are sure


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
    is_harmless = True
    game_id: int
    page: int = -1  # opens the review; a real page turns it


class DropGames(Action, verb="game.drop"):
    pass


class Redraw(Action, verb="game.show"):
    game_id: int


class ChooseStart(Action, verb="game.start"):
    game_id: int
    first: bool


class SwitchCall(Action, verb="game.call"):
    game_id: int


class LadderRanking(Action, verb="ladder.ranking"):
    is_harmless = True


class ShowPattern(Action, verb="stones.pattern"):
    moves: str
    last_wins: bool
