"""Another variable, or another field, in place of the one that is there."""

from collections.abc import Iterator
from difflib import SequenceMatcher

from core.explain.changes.spot import Edits, Spot, is_in_scope
from core.syntax import nodes
from core.syntax.change import replacing
from core.syntax.nodes import parts, text
from core.syntax.variables import Variable

__all__: list[str] = []

NEAR, FAR = 2, 5  # of the most alike


def near_names(spot: Spot) -> Iterator[Edits]:
    return (replacing(spot.node, each) for each in _stand_ins(spot)[:NEAR])


def far_names(spot: Spot) -> Iterator[Edits]:
    return (replacing(spot.node, each) for each in _stand_ins(spot)[NEAR:FAR])


def indexes(spot: Spot) -> Iterator[Edits]:
    """What a loop's variable picks out, such as `next[i]`, in place of a loop's variable."""
    node, statement = spot.node, spot.statement
    own = spot.outline.variable(node) if nodes.is_variable(node) else None
    if spot.is_target or not any(own in spot.outline.writes(each) for each in statement.loops):
        return
    near = filter(None, (statement, statement.parent, statement.neighbour(-1)))
    used = (index for each in near for cell in each.walk() for index in nodes.indexed(cell)[1])
    picks = [
        each
        for each in used
        if each.type in nodes.SUBSCRIPTS | nodes.CALLS and not nodes.contains(each, node)
    ]
    usable = (text(each) for each in picks if is_in_scope(spot.outline, each, node.start_byte))
    yield from (replacing(node, each) for each in list(dict.fromkeys(usable))[:NEAR] if spot.is_number(node))


def _stand_ins(spot: Spot) -> list[str]:
    """The most alike first."""
    node, outline = spot.node, spot.outline
    if not nodes.is_variable(node):
        return _other_fields(spot)
    own = outline.variable(node)
    if own is None or (own.node == node and not spot.is_python):
        return []

    def distance(other: Variable) -> tuple[float, int]:
        likeness = SequenceMatcher(None, own.name.lower(), other.name.lower()).ratio()
        is_twin = len(own.name) == len(other.name) and (len(own.name) == 1 or abs(own.line - other.line) <= 1)
        is_as_fixed = own.name.isupper() == other.name.isupper()
        return -likeness - is_twin - is_as_fixed / 2, abs(nodes.line_of(node) - other.line)

    kin = [
        each
        for each in outline.visible(node.start_byte)
        if _is_like(each, own) and _is_usable(spot, each, own)
    ]
    return [each.name for each in sorted(kin, key=distance)]


def _other_fields(spot: Spot) -> list[str]:
    node, parent = spot.node, spot.node.parent
    if parent is None or parent.type not in nodes.MEMBERS or parts(parent)[-1] != node:
        return []
    if text(node) in ("first", "second"):
        owner = spot.outline.variable(parent)
        is_even = owner is not None and "pair<int,int>" in owner.type and owner.type.count("pair") == 1
        return ["second" if text(node) == "first" else "first"] * is_even
    fields = [
        each for each in spot.outline.variables if each.is_a_member and "static" not in text(each.declaration)
    ]
    own = [each for each in fields if each.name == text(node)]
    return [
        each.name
        for each in fields
        if len(own) == 1 and each.scope == own[0].scope and _is_like(each, own[0])
    ]


def _is_like(one: Variable, other: Variable) -> bool:
    is_known = one.type not in ("auto", "var") and not one.type.startswith(
        ("Buffered", "Scanner", "StringTok")
    )
    return one is not other and is_known and one.shape == other.shape


def _is_usable(spot: Spot, other: Variable, own: Variable) -> bool:
    """Java's closures and static methods may not use all that is in scope."""
    is_in_a_closure = any(each.type == "lambda_expression" for each in nodes.ancestors(spot.node))
    needs_an_object = spot.is_java and other.is_a_member and "static" not in text(other.declaration)
    if other.scope != own.scope and (is_in_a_closure or needs_an_object):
        return False
    if spot.is_python:
        return (
            other.function != own.function
            or other.line <= nodes.line_of(spot.node)
            or bool(spot.statement.loops)
        )
    return not (other.is_fixed and (spot.is_target or other.rank > 0) and not own.is_fixed)
