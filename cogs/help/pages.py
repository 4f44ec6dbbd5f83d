"""What /help says: five commands for a newcomer, and then a page for each purpose."""

from collections.abc import Iterable, Iterator, Sequence

from core.text.language import Speaker
from core.text.markup import lines

__all__: list[str] = []

# Each page, with the commands that belong on it. A group stands for all of its commands.
PAGES = {
    "solve": ("snake", "spiral", "stones solve", "solve", "problem list"),
    "play": ("stones play", "stones ladder"),
    "fix": ("debug", "diagnose", "check", "problem add", "problem export"),
    "lead": ("homework", "round", "daily"),
    "practise": ("practice", "learn", "progress", "leaderboard"),
    "privacy": ("forget",),
}


def opening(may_run: bool, say: Speaker) -> str:
    """Where no code can run, /debug would only refuse."""
    return say("help.text", debugging=say("help.debug" if may_run else "help.diagnose"))


def page(name: str, commands: Sequence[str], say: Speaker) -> str:
    """A command that the page's text leaves out gets a line, with its description."""
    text = say(f"help.{name}")
    own = [each for wanted in PAGES[name] for each in commands if wanted in (each, each.split()[0])]
    return lines(text, *_left_out(text, own, say))


def _left_out(text: str, commands: Iterable[str], say: Speaker) -> Iterator[str]:
    for command in commands:
        path = command.split()
        keys = [".".join(path[:depth]) for depth in range(1, len(path) + 1)]  # the group's, and its own
        names, descriptions = zip(*(say(f"command.{key}").split(": ", 1) for key in keys), strict=True)
        typed = f"`/{' '.join(names)}"
        if f"{typed} " not in text and f"{typed}`" not in text:
            yield f"{typed}` {descriptions[-1]}."
