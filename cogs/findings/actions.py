"""Under a finding, and on the way to one."""

from cogs.runtime.action import Action, Box, Field, Form


class CheckForm(Form, verb="form.check"):
    fields = (
        Field("input", Box.LONG, required=False),
        Field("input_file", Box.FILE, required=False),
        Field("output", Box.LONG, required=False),
        Field("output_file", Box.FILE, required=False),
    )
    problem: int


class Explain(Action, verb="explain"):
    problem: int
    mistakes: str  # the key of their stored names
    page: int = -1  # opens the explanation; a real page turns it


class Share(Action, verb="share"):
    pass


class EnterOutput(Action, verb="diagnose.enter"):
    """The buttons name their input, so that an answer is never credited to another."""

    dialogue_id: int
    seen: int  # steps taken when the button was drawn
    key: str


class OutputForm(Form, verb="form.output"):
    fields = (Field("output", Box.LONG, required=False),)
    dialogue_id: int
    seen: int
    key: str


class Failed(Action, verb="diagnose.failed"):
    dialogue_id: int
    seen: int
    key: str
    how: str


class Undo(Action, verb="diagnose.undo"):
    dialogue_id: int
    seen: int


class AskForTrace(Action, verb="trace.how"):
    problem: int
    key: str


class PasteTrace(Action, verb="trace.paste"):
    problem: int
    key: str


class CodeForm(Form):
    fields = (Field("code", Box.LONG, required=False), Field("file", Box.FILE, required=False))
    problem: int
    language: str = ""


class DebugForm(CodeForm, verb="form.debug"):
    borrowed: int = 0  # the submission that it was filled in with, if that isn't the member's own


class RunCode(Action, verb="debug.run"):
    """Runs stored code, with what was still to be asked."""

    submission_id: int
    problem: int = 0
    language: str = ""


class EditCode(Action, verb="debug.edit"):
    submission_id: int
    as_file: bool = False  # opens the form, though the code is too long to be in it


class ShareFinding(Action, verb="debug.share"):
    submission_id: int
    with_code: bool = False


class Reveal(Action, verb="debug.reveal"):
    submission_id: int
    step: str = ""  # opens the explanation; a real step turns it
    back: int = 0  # frames before the parting


class OnChange(Action):
    submission_id: int
    checksum: int  # of the changed source, as it was shown


class ApplyChange(OnChange, verb="debug.apply"):
    pass


class ChangedCode(OnChange, verb="debug.changed"):
    pass
