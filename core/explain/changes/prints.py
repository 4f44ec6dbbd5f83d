"""Changes that take a print away."""

from collections.abc import Iterator

from core.syntax import nodes
from core.syntax.change import Change, Removal, replacing
from core.syntax.outline import Kind, Outline

__all__: list[str] = []


def mutings(outline: Outline) -> Iterator[Change]:
    """A print goes, or a prompt, or a part of what is gathered for one print."""
    for statement in outline.statements:
        calls = [each for each in statement.walk() if each.type in nodes.CALLS]
        owners = filter(None, (outline.variable(nodes.receiver(each)) for each in calls))
        gathers = statement.kind is Kind.ACTION and any(each.type.startswith("StringBu") for each in owners)
        if statement.is_print or gathers:
            yield Change((Removal(statement),), statement.line, "mute")
        for call in calls:
            if nodes.text(nodes.field(call, "function")) == "input" and nodes.arguments(call):
                yield Change((replacing(call, "input()"),), statement.line, "mute")
