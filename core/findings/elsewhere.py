"""Advice about submitting to BOJ is only for its problems."""

from collections.abc import Iterable

from core.text.language import Message, catalogue

__all__: list[str] = []

# Another judge may want a package, a class called Solution, or have no PyPy.
ONLY_ON_BOJ = frozenset({"debug.java_package", "debug.java_class", "debug.java_main", "caution.pypy_speed"})


def advice(messages: Iterable[Message], is_elsewhere: bool) -> list[Message]:
    """For a problem from elsewhere, what holds only on BOJ is left out, or said without it."""
    if not is_elsewhere:
        return list(messages)
    return [_reworded(each) for each in messages if each.key not in ONLY_ON_BOJ]


def _reworded(message: Message) -> Message:
    key = f"elsewhere.{message.key}"
    return Message(key, **message.values) if key in catalogue() else message
