"""Under homework."""

from cogs.findings.actions import CodeForm
from cogs.runtime.action import Action, Field, Form


class OnHomework(Action):
    homework_id: int


class JoinHomework(OnHomework, verb="homework.join"):
    pass


class LeaveRoster(OnHomework, verb="homework.leave"):
    pass


class ShowEveryone(OnHomework, verb="homework.everyone"):
    page: int = -1  # opens the table; a real page turns it


class ShowCard(OnHomework, verb="homework.card"):
    pass


class OnTask(OnHomework):
    position: int


class PickTask(OnTask, verb="homework.task"):
    pass


class MarkTask(OnTask, verb="homework.mark"):
    state: str


class SetReminder(OnTask, verb="homework.remind"):
    wanted: bool


class AskGroup(OnTask, verb="homework.ask"):
    submission_id: int = 0


class SubmitCode(OnTask, verb="homework.submit"):
    pass


class ReadSolutions(OnTask, verb="homework.solutions"):
    page: int = -1


class OfferSolution(OnTask, verb="homework.offer"):
    submission_id: int = 0
    in_form: bool = False  # where the member has yet to be told what sharing means


class WithdrawSolution(OnTask, verb="homework.withdraw"):
    pass


class HomeworkForm(CodeForm, verb="form.homework"):
    homework_id: int = 0
    position: int = 0


class SolutionForm(Form, verb="form.solution"):
    fields = CodeForm.fields
    homework_id: int
    position: int


class Manage(OnHomework, verb="homework.manage"):
    pass


class InspectTask(OnTask, verb="homework.inspect"):
    pass


class PostMethod(OnTask, verb="homework.method"):
    pass


class ChangeRoster(OnHomework, verb="homework.roster"):
    add: bool


class MoveDeadline(OnHomework, verb="homework.move"):
    pass


class DeadlineForm(Form, verb="form.deadline"):
    fields = (Field("due"),)
    homework_id: int


class Export(OnHomework, verb="homework.export"):
    pass


class CancelHomework(OnHomework, verb="homework.cancel"):
    confirmed: bool = False
