"""Under a solver's answer. A `key` is that of a stored input."""

from cogs.runtime.action import Action, Box, Field, Form


class SnakeForm(Form, verb="form.snake"):
    fields = (Field("input", Box.LONG),)
    private: bool


class See(Action, verb="see"):
    """A case of any problem: its replay, or its board."""

    key: str
    problem: int


class SeeSnake(Action, verb="see.snake"):
    key: str
    problem: int = 3190


class SeeSpiral(Action, verb="see.spiral"):
    key: str
    problem: int = 1913


class SeeStones(Action, verb="see.stones"):
    key: str
    problem: int


class Step(Action, verb="replay"):
    key: str
    second: int  # or step
    problem: int = 3190
    presenter: int = 0  # who alone may step, if it is public


class AskSecond(Action, verb="replay.ask"):
    key: str
    problem: int = 3190
    presenter: int = 0


class SecondForm(Form, verb="form.second"):
    fields = (Field("second"),)
    key: str
    problem: int = 3190
    presenter: int = 0


class Present(Action, verb="replay.present"):
    key: str
    second: int
    problem: int


class Animate(Action, verb="snake.animate"):
    key: str
    problem: int = 3190


class Trace(Action, verb="snake.trace"):
    key: str
    problem: int = 3190


class OnSpiral(Action):
    size: int
    target: int  # 0 for none


class Pan(OnSpiral, verb="spiral.move"):
    by_cell: bool
    row: int
    column: int


class WhyHere(OnSpiral, verb="spiral.why"):
    by_cell: bool = False


class DrawSpiral(OnSpiral, verb="spiral.picture"):
    pass


class AnimateSpiral(OnSpiral, verb="spiral.animate"):
    pass


class JudgeOutput(OnSpiral, verb="spiral.output"):
    pass


class SolveForm(Form, verb="form.solve"):
    fields = (Field("input", Box.LONG),)
    problem: int
    private: bool


class OutputFile(Action, verb="output"):
    key: str
    problem: int


class SolveSample(Action, verb="solve.sample"):
    problem: int
    index: int


class CopyInput(Action, verb="diagnose.copy"):
    key: str
