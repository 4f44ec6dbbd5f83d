"""Wrong Python programs, for a member who wants to see /debug before they have code of their own."""

from dataclasses import replace
from pathlib import Path

from cogs.debug.submit import submit
from cogs.findings.code import take_code
from cogs.ui.context import Interaction, voice
from core.problems import known
from core.sandbox.languages import Language
from core.text.language import Message, Refusal

__all__: list[str] = []

_FOLDER = Path(__file__).parent / "examples"


def example_for(interaction: Interaction, problem: int) -> str:
    files = {int(each.stem): each for each in sorted(_FOLDER.glob("*.txt"))}
    if problem not in files:
        titles = (voice(interaction)(known()[number].title) for number in files)
        raise Refusal("debug.no_example", problems=", ".join(titles))
    return files[problem].read_text("utf-8")


async def run_example(interaction: Interaction, problem: int, code: str) -> None:
    """It isn't the member's own, so it is no part of their record."""
    submission = await take_code(interaction, code, problem, Language.PYTHON)
    await submit(interaction, replace(submission, own=False, notes=[Message("debug.example")]))
