"""What follows `where`: works out what each condition is about, and attaches it there."""

import difflib
import re
from collections import ChainMap
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, pairwise
from typing import Any

from lark import Token, Tree, UnexpectedInput

from core.description.arithmetic import LARGEST, Expr, combine, variables
from core.description.grammar import SPELLINGS, condition_called, conditions_parser, unquoted
from core.description.names import Names
from core.description.slips import is_constant
from core.description.syntax import (
    ALL_DIFFERENT,
    FALLING,
    ON_GRIDS,
    RISING,
    Condition,
    Field,
    Flaw,
    Form,
    Line,
    Need,
    Place,
    Repeat,
    Rule,
    Value,
    Values,
    subject,
)
from core.text.markup import quote

__all__: list[str] = []

Node = Tree[Any]

_ON_EDGES = {  # with what each implies
    Condition.SIMPLE: (),
    Condition.CONNECTED: (),
    Condition.DIRECTED: (),
    Condition.TREE: (Condition.CONNECTED, Condition.SIMPLE),
    Condition.STRONGLY_CONNECTED: (Condition.DIRECTED, Condition.CONNECTED),
    Condition.ACYCLIC: (Condition.DIRECTED,),
}
_SIGNS = {"≤": "<=", "≥": ">=", "≠": "!=", "==": "="}
_BETWEEN_NEIGHBOURS = {
    Condition.INCREASING: "<",
    Condition.NONDECREASING: "<=",
    Condition.DECREASING: ">",
    Condition.NONINCREASING: ">=",
}


def with_conditions(line: Line, where: str, names: Names, of_forms: Sequence[dict[str, str]]) -> Line:
    """Each form has names of its own, and a condition holds in every form that has those that it uses."""
    text = re.sub(r"(?i)^,?\s+(?:where|단),?", "", where).strip().rstrip(",")
    try:
        nodes = conditions_parser().parse(text).children
    except UnexpectedInput as error:
        raise _unknown(line, text, error.pos_in_stream or 0) from None
    for node in nodes:
        assert isinstance(node, Tree)
        place = Place(line.place.line, text[node.meta.start_pos : node.meta.end_pos])
        used = [str(each) for each in node.scan_values(lambda each: getattr(each, "type", "") == "NAME")]
        able = {tuple(map(each.get, used)): each for each in of_forms if each.keys() >= set(used)}
        for visible in able.values() or [dict(ChainMap(*of_forms))]:
            names.visible = visible
            line = _with_condition(line, node, place, names)
    return line


def _unknown(line: Line, text: str, at: int) -> Flaw:
    written = (text[:at].rpartition(", ")[2] + text[at:].partition(", ")[0]).strip()
    place = Place(line.place.line, written or text)
    guesses = [
        guess
        for word in (written, *written.split())
        for guess in difflib.get_close_matches(word, SPELLINGS, 1, 0.7)
        if word not in SPELLINGS
    ]
    return Flaw(place, "misspelt", guess=quote(guesses[0])) if guesses else Flaw(place, "condition")


def _with_condition(line: Line, node: Node, place: Place, names: Names) -> Line:
    tokens = {each.type: str(each) for each in node.children if isinstance(each, Token)}
    nodes = [each for each in node.children if isinstance(each, Tree)]
    if node.data == "comparison":
        sides = [names.expression(each, place) for each in nodes]
        signs = [str(each) for each in node.children if isinstance(each, Token)]
        pairs = zip(pairwise(sides), signs, strict=True)
        return _compared(line, [need for (a, b), sign in pairs for need in _needs(place, a, sign, b)])
    condition = condition_called(
        next(tokens[each] for each in ("FLAG", "SUM", "COUNT", "PIN", "CELL") if each in tokens)
    )
    key = names.key(tokens["NAME"], place) if "NAME" in tokens else None
    if key and not any(each.key == key for form in line.forms for each in form.fields):
        raise Flaw(place, "other_line", name=quote(tokens["NAME"]))
    if condition in _ON_EDGES:
        return _as_edges(line, condition, place)
    if condition in (Condition.EVEN, Condition.ODD):
        return _with_parity(line, key, int(condition is Condition.ODD), place)
    if _SIGNS.get(tokens.get("SIGN", "="), tokens.get("SIGN", "=")) != "=":
        raise Flaw(place, "condition")
    if condition is Condition.CELL:
        low, high = (names.expression(each, place) for each in nodes)
    else:
        low, high = _bounds(nodes[0], place, names) if nodes else (0, 0)
    if variables(low, high) & line.local:
        raise Flaw(place, "changing_bound")
    extent = tokens.get("EXTENT", "").lower()
    rule = Rule(
        place, condition, each=extent in ("each", "줄마다"), value=tokens.get("VALUE"), low=low, high=high
    )
    return _with_rule(line, rule, key, is_all=bool(extent) and not rule.each)


def _needs(place: Place, left: Expr, sign: str, right: Expr) -> Iterator[Need]:
    sign = _SIGNS.get(sign, sign)
    if sign == "!=":
        yield Need(place, left, right, differs=True)
    if sign in ("<", "<=", "="):
        yield Need(place, combine("+", left, 1) if sign == "<" else left, right)
    if sign in (">", ">=", "="):
        yield Need(place, combine("+", right, 1) if sign == ">" else right, left)


def _bounds(node: Node, place: Place, names: Names) -> tuple[Expr, Expr]:
    written, first, last = node.children
    sign, low = _SIGNS.get(str(written), str(written)), names.expression(first, place)
    if sign == "!=" or (last and sign != "="):
        raise Flaw(place, "condition")
    return {
        "=": (low, names.expression(last, place) if last else low),
        "<=": (-LARGEST, low),
        "<": (-LARGEST, combine("-", low, 1)),
        ">=": (low, LARGEST),
        ">": (combine("+", low, 1), LARGEST),
    }[sign]


def _compared(line: Line, needs: list[Need]) -> Line:
    """Each goes to the forms that have its names."""
    keys = [{each.key for each in form.fields} for form in line.forms]
    own = set[str]().union(*keys)
    forms = tuple(
        replace(form, comparisons=(*form.comparisons, *(each for each in needs if each.uses & own <= has)))
        for form, has in zip(line.forms, keys, strict=True)
    )
    if stray := next((each for each in needs if not any(each in form.comparisons for form in forms)), None):
        raise Flaw(stray.place, "one_form")
    if line.count is None and any(line.index in each.uses for each in needs):
        raise Flaw(needs[0].place, "index")
    return replace(line, forms=forms)


def _as_edges(line: Line, condition: Condition, place: Place) -> Line:
    ends = [each.item for each in line.forms[0].fields[:2]]
    is_pair = len(ends) == 2 and all(_is_whole(each) for each in ends)
    if not (line.count and len(line.forms) == 1 and is_pair):
        raise Flaw(place, "edges")
    return replace(line, edges={**dict.fromkeys(_ON_EDGES[condition], place), **line.edges, condition: place})


def _is_whole(item: Values | Repeat) -> bool:
    return isinstance(item, Values) and item.is_whole


def _with_parity(line: Line, key: str | None, parity: int, place: Place) -> Line:
    """Without a name, it is about a line's list if it has one, and otherwise about all its numbers."""

    def narrowed(item: Values | Repeat) -> Values | Repeat:
        if isinstance(item, Repeat):
            return replace(item, item=narrowed(item.item))
        if item.parity not in (None, parity):
            raise Flaw(place, "impossible")
        return replace(item, parity=parity)

    fields = [each for form in line.forms for each in form.fields]
    lists = [each for each in fields if isinstance(each.item, Repeat) and _is_whole(each.item.item)]
    numbers = [each for each in fields if _is_whole(each.item) and key in (None, each.key)]
    chosen = numbers if key else lists or [each for each in numbers if not is_constant(each.item)]
    if not chosen:
        raise Flaw(place, "numbers")
    return _with_fields(line, {each.key: replace(each, item=narrowed(each.item)) for each in chosen})


def _with_fields(line: Line, new: dict[str, Field]) -> Line:
    forms = (
        replace(form, fields=tuple(new.get(each.key, each) for each in form.fields)) for form in line.forms
    )
    return replace(line, forms=tuple(forms))


def _with_rule(line: Line, rule: Rule, key: str | None, is_all: bool) -> Line:
    form, condition = line.forms[0], rule.condition
    is_order = condition in (*ALL_DIFFERENT, *RISING, *FALLING)
    repeats = [each for each in form.fields if isinstance(each.item, Repeat)]
    lists = [each for each in repeats if isinstance(each.item, Repeat) and not each.item.is_word]
    is_open = line.count and is_order and not (key or rule.each or (is_all and lists))
    extent = _extent(line, lists, condition) if is_open else None
    if extent == "lines" and condition is Condition.DISTINCT and not (is_all and len(form.fields) > 1):
        return replace(line, distinct=rule.place)
    if len(line.forms) > 1:
        raise Flaw(rule.place, "one_form")
    if extent == "lines" and not is_all:
        return _attached(line, form.fields[0], rule)
    if extent == "each":
        rule = replace(rule, each=True)
    if key:
        return _attached(line, next(each for each in form.fields if each.key == key), rule)
    if len(lists or repeats) == 1:
        return _attached(line, (lists or repeats)[0], replace(rule, inside=True))
    if repeats or condition in ON_GRIDS:
        raise Flaw(rule.place, "grid" if condition in ON_GRIDS else "which")
    if len(form.fields) == 1:
        return _attached(line, form.fields[0], rule)
    if line.count and not rule.each:
        raise Flaw(rule.place, "which")
    return _compared(line, list(_across(form, rule)))


def _extent(line: Line, lists: list[Field], condition: Condition) -> str:
    """What `distinct` or `increasing` is about in a run of lines, where the description doesn't say."""
    item = lists[0].item if len(lists) == len(line.forms) == 1 else None
    if not isinstance(item, Repeat):
        return "lines"
    if variables(item.count.size) & line.local or condition is not Condition.DISTINCT:
        return "each"
    return "all" if variables(item.count.size) else "lines"


def _across(form: Form, rule: Rule) -> Iterator[Need]:
    """A condition on the few numbers of one line."""
    keys = [each.key for each in form.fields]
    if not all(_is_whole(each.item) for each in form.fields) or rule.condition is Condition.COUNT:
        raise Flaw(rule.place, "which")
    if rule.condition is Condition.SUM:
        total = combine("+", *keys)
        yield from (Need(rule.place, rule.low, total), Need(rule.place, total, rule.high))
        return
    pairs = combinations(keys, 2) if rule.condition is Condition.DISTINCT else pairwise(keys)
    for left, right in pairs:
        yield from _needs(rule.place, left, _BETWEEN_NEIGHBOURS.get(rule.condition, "!="), right)


def _attached(line: Line, field: Field, rule: Rule) -> Line:
    item = subject(field, rule)
    if rule.condition in ON_GRIDS:
        is_even = isinstance(field.item, Repeat) and not variables(field.item.count.size) & line.local
        if not (rule.inside and is_even and isinstance(item, Values)):
            raise Flaw(rule.place, "grid")
        rule = replace(rule, each=False)
    if rule.condition is Condition.SUM and not _is_whole(item):
        raise Flaw(rule.place, "numbers")
    if rule.condition in (*RISING, *FALLING) and isinstance(item, Values) and item.words and item.ranges:
        raise Flaw(rule.place, "numbers")
    if rule.value is not None or rule.condition is Condition.ONE_PIECE:
        if not isinstance(item, Values):
            raise Flaw(rule.place, "which")
        rule = replace(rule, value=_value(item, rule))
    if rule.each and not rule.inside:
        raise Flaw(rule.place, "which")
    return _with_fields(line, {field.key: replace(field, rules=(*field.rules, rule))})


def _value(values: Values, rule: Rule) -> Value:
    """For `one piece` it is the background."""
    empty = "." if "." in values.words and "0" not in values.words else "0"
    word = empty if rule.value is None else unquoted(rule.value)
    if word in values.words:
        return word
    if values.ranges and re.fullmatch(r"-?[0-9]+", word):
        return int(word)
    raise Flaw(rule.place, "no_such_value", value=quote(word), values=quote(values.place.word))
