"""Under questions, rounds and records."""

from cogs.runtime.action import Action, Box, Field, Form


class Choose(Action, verb="quiz.choose"):
    question_id: int
    index: int  # its place in the row, which gives nothing away


class GiveUp(Action, verb="quiz.pass"):
    question_id: int


class TypeAnswer(Action, verb="quiz.type"):
    question_id: int


class AnswerForm(Form):
    fields = (Field("answer"),)
    question_id: int


class NumberForm(AnswerForm, verb="form.answer_number"):
    pass


class CellForm(AnswerForm, verb="form.answer_cell"):
    pass


class NumbersForm(AnswerForm, verb="form.answer_numbers"):
    pass


class WordForm(AnswerForm, verb="form.answer_word"):
    pass


class InputForm(AnswerForm, verb="form.answer_input"):
    fields = (Field("answer", Box.LONG),)


class NextQuestion(Action, verb="practice.next"):
    question_id: int


class PractiseKind(Action, verb="practice.kind"):
    topic: str
    kind: str


class StartRound(Action, verb="round.start"):
    """`/round`, once its deadline is known."""

    round_id: int
    deadline: int
    questions: int
    level: int = 0
    problem: str = ""


class JoinRound(Action, verb="round.join"):
    round_id: int


class EndRound(Action, verb="round.end"):
    round_id: int
    confirmed: bool = False


class ReviewRound(Action, verb="round.review"):
    round_id: int
    page: int = 0


class RankingPage(Action, verb="leaderboard"):
    weekly: bool
    page: int
    weeks_ago: int = 0


class RoundTable(Action, verb="round.table"):
    round_id: int
    page: int = 0


class InspectQuestion(Action, verb="round.inspect"):
    round_id: int
    position: int


class PostWorking(Action, verb="round.working"):
    round_id: int
    position: int
