"""Under homework."""

from typing import ClassVar

from cogs.findings.actions import CodeForm
from cogs.runtime.action import Action, Box, Field, Form

LONGEST_QUESTION = 400

# Setting it


class SetForm(Form, verb="form.assign"):
    """`/homework set`, when it comes back to be fixed."""

    fields = (Field("problems", Box.LONG), Field("due"), Field("name", required=False))
    homework_id: int  # that of the first try, so that no two tries both set it
    is_revised: bool = False  # the form held the list as it was read, one problem a line


class SetWithDeadline(Action, verb="homework.set"):
    draft_id: int
    due: int
    is_picked: bool = True  # from several readings, or else only the list was in doubt


# Its card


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


# A member's panel


class OnTask(OnHomework):
    position: int


class PickTask(OnTask, verb="homework.task"):
    pass


class MarkTask(OnTask, verb="homework.mark"):
    state: str
    under_finding: bool = False  # which then stays on the screen


class ShowSettings(OnTask, verb="homework.settings"):
    pass


class SetReminder(OnTask, verb="homework.remind"):
    wanted: bool


class SetHelping(OnTask, verb="homework.helps"):
    wanted: bool
    in_settings: bool = False


class Enrol(OnTask, verb="homework.enrol"):
    pass


class SubmitCode(OnTask, verb="homework.submit"):
    pass


class HandInPass(OnTask, verb="homework.hand_in"):
    """Code that has passed a plain /debug."""

    submission_id: int


class HomeworkForm(CodeForm, verb="form.homework"):
    homework_id: int = 0
    position: int = 0


# Asking for help


class AskGroup(OnTask, verb="homework.ask"):
    submission_id: int = 0


class WriteRequest(OnTask, verb="homework.write"):
    submission_id: int
    with_code: bool


class RequestForm(Form, verb="form.request"):
    fields: ClassVar[tuple[Field, ...]] = (Field("question", Box.LONG, False, LONGEST_QUESTION),)
    homework_id: int
    position: int
    submission_id: int = 0
    with_code: bool = False


class RequestWithCodeForm(RequestForm, verb="form.request_code"):
    """For a member who has no counterexample, and so no code here."""

    fields = (*RequestForm.fields, *CodeForm.fields)


class WithdrawRequest(OnTask, verb="homework.unask"):
    asker_id: int = 0  # on the post itself, where anyone may press it
    message_id: int = 0  # of that post, which outlives /forget and a cancelled homework


class ReadRequestCode(OnTask, verb="homework.asked_code"):
    asker_id: int


# Shared solutions


class ReadSolutions(OnTask, verb="homework.solutions"):
    page: int = -1


class OfferSolution(OnTask, verb="homework.offer"):
    submission_id: int = 0
    in_form: bool = False  # where the member has yet to be told what sharing means


class WithdrawSolution(OnTask, verb="homework.withdraw"):
    pass


class SolutionForm(Form, verb="form.solution"):
    fields = CodeForm.fields
    homework_id: int
    position: int


# The leader's tools


class Manage(OnHomework, verb="homework.manage"):
    pass


class ChangeRoster(OnHomework, verb="homework.roster"):
    add: bool


class EditList(OnHomework, verb="homework.edit"):
    pass


class ListForm(Form, verb="form.list"):
    fields = (Field("problems", Box.LONG), Field("name", required=False))
    homework_id: int


class SaveList(OnHomework, verb="homework.save_list"):
    draft_id: int


class RenameTask(OnHomework, verb="homework.rename"):
    old: int
    new: int


class MoveDeadline(OnHomework, verb="homework.move"):
    pass


class DeadlineForm(Form, verb="form.deadline"):
    fields = (Field("due"),)
    homework_id: int


class MoveDeadlineTo(OnHomework, verb="homework.move_to"):
    due: int


class Export(OnHomework, verb="homework.export"):
    pass


class CancelHomework(OnHomework, verb="homework.cancel"):
    confirmed: bool = False


# The meeting


class InspectTask(OnTask, verb="homework.inspect"):
    pass


class PostMethod(OnTask, verb="homework.method"):
    pass


class PostSolution(OnTask, verb="homework.present"):
    author_id: int


class PostCounterexample(OnTask, verb="homework.breaker"):
    pass


class PostTimes(OnTask, verb="homework.times"):
    pass


# The term


class OnTerm(Action):
    channel_id: int
    last: int = 0  # how many of the latest homework, or 0 for all


class ShowTerm(OnTerm, verb="term.show"):
    page: int = -1  # opens the table; a real page turns it


class ExportTerm(OnTerm, verb="term.export"):
    pass
