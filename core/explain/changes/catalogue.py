"""Every change that is worth trying on a source, the likelier kinds first."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from core.explain.changes import additions, conditions, idioms, names, statements, tokens
from core.explain.changes.prints import mutings, trimmings
from core.explain.changes.spot import Edits, Spot
from core.syntax import nodes
from core.syntax.change import Change, Edit
from core.syntax.nodes import Dialect
from core.syntax.outline import Kind, Outline

__all__: list[str] = []

# How likely a change of each kind is to be the true mend, and not one that only makes up for the fault.
LIKELIHOODS = {
    **dict.fromkeys(("operator", "idiom", "reset", "undo", "mark", "name"), 1.0),
    **dict.fromkeys(("constant", "test", "jump", "swap", "sort", "branch"), 0.9),
    **dict.fromkeys(("removal", "move", "guard", "off_by_one"), 0.8),
    "far_name": 0.6,
}
_SETS_UP = re.compile(r"\.tie\(|sync_with_stdio|freopen|new (?:Buffered|Scanner)")
USUAL_MODULI = ("10007", "1000000007")  # for a program that takes no remainder at all
MOST_NODES, MOST_VARIABLES = 12_000, 150  # of a source with more, only the prints are muted


def all_changes(outline: Outline, words: Sequence[str]) -> list[Change]:
    """`words` are those of the problem's samples, for a text that is misspelt."""
    quieter = [*mutings(outline), *trimmings(outline)]
    if outline.root.descendant_count > MOST_NODES or len(outline.variables) > MOST_VARIABLES:
        return quieter
    found = {each.parts: each for each in (*_of_statements(outline), *_within_statements(outline, words))}
    return [*quieter, *sorted(found.values(), key=lambda each: -LIKELIHOODS[each.kind])]


def _of_statements(outline: Outline) -> Iterator[Change]:
    makers = (
        statements.removals,
        statements.jumps,
        additions.resets,
        additions.marks,
        additions.repeats,
        additions.takings,
        additions.memberships,
        additions.undoings,
        statements.moves,
        statements.branches,
        additions.sorts,
    )
    run = [each for each in outline.statements if each.function or outline.dialect is Dialect.PYTHON]
    for make in makers:
        yield from (change for each in run if each.kind is not Kind.OTHER for change in make(outline, each))


def _within_statements(outline: Outline, words: Sequence[str]) -> Iterator[Change]:
    every = list(nodes.walk(outline.root))
    quoted = (nodes.text(each)[1:-1] for each in every if each.type in nodes.TEXTS)
    words = list(dict.fromkeys(each for each in (*quoted, *words) if each.isalnum() and len(each) < 7))
    divisors = (nodes.text(nodes.parts(each)[-1]) for each in every if nodes.operator(each) == "%")
    moduli = list(dict.fromkeys(each for each in divisors if len(each) > 2)) or USUAL_MODULI
    kinds: dict[str, list[Callable[[Spot], Iterator[Edits]]]] = {
        "far_name": [names.far_names],
        "off_by_one": [tokens.off_by_one, tokens.origins],
        "guard": [conditions.guards],
        "swap": [tokens.swaps],
        "test": [conditions.parts_of_tests],
        "constant": [
            tokens.numbers,
            tokens.plain_starts,
            partial(tokens.texts, words=words),
            tokens.opposites,
        ],
        "name": [names.near_names, names.indexes],
        "idiom": [
            idioms.keepings,
            partial(idioms.remainders, moduli=moduli),
            idioms.equalities,
            idioms.pythonisms,
        ],
        "operator": [tokens.operators, conditions.chains],
    }
    own = [each for each in outline.statements if not _SETS_UP.search("".join(map(nodes.text, each.head)))]
    spots = [Spot(outline, each, node) for each in own for node in each.walk({"class_body"})]
    for kind, makers in kinds.items():
        for spot in spots:
            for edits in (each for make in makers for each in make(spot)):
                yield Change((edits,) if isinstance(edits, Edit) else edits, nodes.line_of(spot.node), kind)
