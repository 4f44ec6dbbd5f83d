"""Changes to a test: a part dropped, turned round or added."""

from collections.abc import Iterator

from core.explain.changes.spot import Edits, Spot, is_in_scope
from core.syntax import nodes
from core.syntax.change import replacing
from core.syntax.nodes import operator, parts, text
from core.syntax.outline import Kind
from core.syntax.variables import is_truth, is_whole_number

__all__: list[str] = []


def parts_of_tests(spot: Spot) -> Iterator[Edits]:
    node, test = spot.node, spot.statement.test
    if operator(node) in nodes.LOGIC:
        yield from (replacing(node, text(each)) for each in parts(node))
    elif node.type == "not_operator" or operator(node) == "!":
        yield replacing(node, text(parts(node)[0]))
    elif (
        test and node in nodes.operands(test) and node.type in nodes.SUBSCRIPTS | nodes.CALLS | {"identifier"}
    ):
        yield replacing(node, spot.negation + text(node))


def chains(spot: Spot) -> Iterator[Edits]:
    """Every `and` of a chain becomes `or` at once, or the other way round."""
    sign = operator(spot.node)
    if sign in nodes.LOGIC and operator(spot.node.parent) != sign:
        signs = [each for each in nodes.walk(spot.node) if operator(each) == sign]
        tokens = filter(None, (nodes.field(each, "operator") for each in signs))
        if len(signs) > 1:
            yield tuple(replacing(each, nodes.LOGIC[sign]) for each in tokens)


def guards(spot: Spot) -> Iterator[Edits]:
    """One more condition, on a cell or an index that the statement is about."""
    node, statement = spot.node, spot.statement
    if node != statement.test or statement.kind is Kind.FOR:
        return
    both, either = ("and", "or") if spot.is_python else ("&&", "||")
    known, is_either = {text(each) for each in nodes.operands(node)}, operator(node) == either
    leaves = any(each.kind in (Kind.JUMP, Kind.RETURN) for each in statement.bodies[0])
    for condition, opposite in dict.fromkeys(_conditions(spot)):
        if not known.isdisjoint((condition, opposite)):
            continue
        if is_either or leaves:
            yield replacing(node, f"{text(node)} {either} {opposite}")
        if not is_either:
            yield replacing(node, f"{text(node)} {both} {condition}")


def _conditions(spot: Spot) -> Iterator[tuple[str, str]]:
    """Each with its opposite."""
    statement, at = spot.statement, spot.statement.node.start_byte
    near = [statement, *list(statement.inside())[:3], *filter(None, [statement.neighbour(1)])]
    cells = (nodes.indexed(node)[1] for each in near for node in each.walk(nodes.CLOSURES))
    usable = [
        indexes
        for indexes in cells
        if indexes and all(spot.is_number(each) and is_in_scope(spot.outline, each, at) for each in indexes)
    ]
    places = list(dict.fromkeys(tuple(map(text, each)) for each in usable))
    for table in spot.outline.visible(at):
        for place in [each for each in places if len(each) == table.rank][:2]:
            cell = table.name + "".join(f"[{each}]" for each in place)
            if is_truth(table.type) or spot.is_python:
                yield from ((spot.negation + cell, cell), (cell, spot.negation + cell))
            elif is_whole_number(table.type):
                yield from ((f"{cell} == 0", f"{cell} != 0"), (f"{cell} != 0", f"{cell} == 0"))
    for index in dict.fromkeys(each for place in places for each in place if not each.isdigit()):
        yield f"{index} >= 0", f"{index} < 0"
