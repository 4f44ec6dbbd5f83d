"""Changes of whole statements: one deleted or moved, or another way out of a loop."""

from collections.abc import Iterator

from core.explain.changes.spot import adding, has_room, is_in_scope, terminated
from core.syntax import nodes
from core.syntax.change import Addition, Change, Edit, Removal, replacing, unindented
from core.syntax.nodes import Dialect, field, text
from core.syntax.outline import LOOPS, Kind, Outline, Statement
from core.syntax.variables import function_name

__all__: list[str] = []


def removals(outline: Outline, statement: Statement) -> Iterator[Change]:
    gives_a_value = statement.kind is Kind.RETURN and bool(nodes.parts(statement.node))
    is_needed = statement.kind is Kind.DECLARATION or (gives_a_value and not statement.parent)
    if not (is_needed or statement.is_branch):
        yield Change((Removal(statement),), statement.line, "removal")


def jumps(outline: Outline, statement: Statement) -> Iterator[Change]:
    """Another way out, or one at the end of a branch."""
    ways = _ways_out(outline, statement)
    if (own := text(statement.node).rstrip("; ")) in ways:
        others = (replacing(statement.node, terminated(outline, each)) for each in ways if each != own)
        yield from (Change((each,), statement.line, "jump") for each in others)
    elif statement.parent and statement.parent.kind is Kind.IF and not statement.neighbour(1):
        for way in ways:
            yield from adding(outline, statement, True, way, "jump")


def _ways_out(outline: Outline, statement: Statement) -> list[str]:
    function = statement.function
    ways = ["break", "continue"] if statement.loops else []
    if outline.dialect is Dialect.PYTHON:
        has_printed = any(each.is_print for each in statement.siblings)
        return ways + ["return"] * bool(function) + ["exit()"] * has_printed
    if text(field(function, "type")) == "void":
        return [*ways, "return"]
    return ways + ["return 0"] * (function is None or function_name(function) == "main")


def moves(outline: Outline, statement: Statement) -> Iterator[Change]:
    has_loops = any(each.kind in LOOPS for each in (statement, *statement.inside()))
    is_bound = statement.kind in (Kind.DECLARATION, Kind.JUMP) or statement.is_branch
    if is_bound or (has_loops and outline.dialect is not Dialect.PYTHON):
        return
    code = unindented(outline, statement)
    needs_a_loop = any(each.kind is Kind.JUMP for each in statement.inside())
    for beside, is_after in _other_places(statement):
        at = beside.node.end_byte if is_after and beside.kind is Kind.DECLARATION else beside.node.start_byte
        fits = has_room(beside, is_after) and (beside.loops or not needs_a_loop)
        if fits and is_in_scope(outline, statement.node, at):
            yield Change((Removal(statement), Addition(beside, is_after, code)), statement.line, "move")


def _other_places(statement: Statement) -> Iterator[tuple[Statement, bool]]:
    """Past a neighbour, to an end of its block, into a neighbour's, or out of its own. True is "after"."""
    before, after, siblings = statement.neighbour(-1), statement.neighbour(1), statement.siblings
    places = [(after, True), (siblings[0], False), (siblings[-1], True), (statement.neighbour(2), True)]
    if before and before.bodies:
        places += [(before, False), *((body[-1], True) for body in before.bodies if body)]
    if after:
        places += [(body[0], False) for body in after.bodies if body]
    parent = next((each for each in statement.around if not each.is_branch), None)
    for beside, is_after in dict.fromkeys([*places, (parent, True), (parent, False)]):
        if beside and beside is not statement and (beside, is_after) not in ((before, True), (after, False)):
            yield beside, is_after


def branches(outline: Outline, statement: Statement) -> Iterator[Change]:
    """`elif` for `if`, and back. Only Python needs no build for that."""
    start, before = statement.node.start_byte, statement.neighbour(-1)
    if outline.dialect is not Dialect.PYTHON or statement.kind is not Kind.IF:
        return
    if statement.is_branch:
        yield Change((Edit(start, start + 2, ""),), statement.line, "branch")
    elif before and before.kind is Kind.IF:
        yield Change((Edit(start, start, "el"),), statement.line, "branch")
        yield Change((Edit(start, start + 2, "while"),), statement.line, "branch")
