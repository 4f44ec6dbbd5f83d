"""Under a lesson."""

from cogs.findings.actions import CodeForm
from cogs.runtime.action import Action


class Learn(Action, verb="learn"):
    problem: str
    page: int


class Sample(Action, verb="learn.sample"):
    problem: int
    index: int


class OpenBuild(Action, verb="build"):
    """Where the member left off, or else the choice of language."""

    problem: int
    choose: bool = False


class InBuild(Action):
    problem: int
    language: str
    step: int


class BuildStep(InBuild, verb="build.step"):
    pass


class CheckStep(InBuild, verb="build.check"):
    pass


class FillGap(InBuild, verb="build.gap"):
    pass


class Solution(InBuild, verb="build.solution"):
    pass


class DebugBuilt(Action, verb="build.debug"):
    """Opens /debug's form, with the code that passed the last step while that is kept."""

    problem: int
    submission_id: int = 0


class OpenLesson(Action, verb="learn.open"):
    """As a message of its own."""

    problem: str
    page: int = 0


class StepForm(CodeForm, verb="form.step"):
    step: int = 1
