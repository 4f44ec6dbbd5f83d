"""Under a finding, and on the way to one."""

from cogs.actions.base import Action, Box, Field, Form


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


class CopyInput(Action, verb="diagnose.copy"):
    key: str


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
