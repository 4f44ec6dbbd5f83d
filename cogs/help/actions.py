"""Under /help."""

from cogs.runtime.action import Action


class HelpPage(Action, verb="help.page"):
    page: str


class TryDebug(Action, verb="demo.debug"):
    added: bool = False  # on the group's own problem


class SkipDays(Action, verb="demo.tomorrow"):
    days: int = 1
