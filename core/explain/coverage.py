"""What sets the failing runs apart from the passing ones: the lines that they reach, and their mishaps."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

from core.explain.changes.sizes import defined_at, sizes_of
from core.explain.lab import Lab, Specimen
from core.explain.leads import Lead
from core.sandbox.rig import Mishap
from core.syntax import nodes
from core.syntax.outline import Kind
from core.syntax.variables import function_name
from core.text.language import Message
from core.text.markup import quote

__all__: list[str] = []

LEAST = 4  # inputs, before anything is said of all of them


def _reaching(specimens: Sequence[Specimen]) -> Counter[int]:
    return Counter(line for each in specimens for line in each.attempt.lines)


def coverage(lab: Lab) -> Iterator[Lead]:
    failing, passing = _reaching(lab.failing), _reaching(lab.passing)
    counts = {"failing": len(lab.failing), "passing": len(lab.passing)}
    for line, count in failing.items():  # Ochiai's measure
        yield Lead(line, "coverage", strength=count / math.sqrt(len(lab.failing) * (count + passing[line])))
    if len(lab.passing) >= LEAST:
        only = [
            line for line, count in failing.items() if not passing[line] and 2 * count >= len(lab.failing)
        ]
        for line in only:
            why = Message("clue.seen.only_failing", count=failing[line], **counts)
            yield Lead(line, "only_failing", why, failing[line] / len(lab.failing) / math.sqrt(len(only)))
    has_ended = [each for each in lab.specimens if not each.attempt.ending]
    for statement in lab.outline.statements:
        if statement.kind is not Kind.IF or not statement.bodies[0] or not failing[statement.line]:
            continue
        first = statement.bodies[0][0].line
        if not (
            lab.outline.only_test(statement.line) and lab.outline.starts_its_line(statement.bodies[0][0])
        ):
            continue
        if failing[first] and not passing[first] and len(lab.passing) >= LEAST:
            why = Message("clue.seen.true_when_failing", count=failing[first], **counts)
            yield Lead(statement.line, "only_failing", why, failing[first] / len(lab.failing) * 0.8)
        elif not failing[first] and not passing[first] and len(has_ended) >= 4 * LEAST:
            yield Lead(statement.line, "never", Message("clue.seen.never", count=len(lab.specimens)))
        elif not failing[first] and len(lab.failing) >= LEAST and 2 * passing[first] > len(lab.passing):
            why = Message("clue.seen.never_failing", count=passing[first], **counts)
            yield Lead(statement.line, "never_failing", why, passing[first] / len(lab.passing))


def telling_mishaps(lab: Lab) -> list[tuple[Mishap, float]]:
    """The first failing run's, each with the share of passing runs that are free of it. `a[-1]` is meant."""
    found = []
    for mishap in lab.failing[0].attempt.mishaps if lab.failing else ():
        place = (mishap.site.line, nodes.text(mishap.site.node))
        is_meant = mishap.kind == "wrap" and nodes.text(nodes.subscripted(mishap.site.node)[1]).startswith(
            "-"
        )
        sharing = [
            each
            for each in lab.passing
            if any((other.site.line, nodes.text(other.site.node)) == place for other in each.attempt.mishaps)
        ]
        if not is_meant:
            found.append((mishap, 1 - len(sharing) / (len(lab.passing) + 1)))
    return found


def mishaps(lab: Lab) -> Iterator[Lead]:
    """The first counts most, since the others may follow from it."""
    for order, (mishap, rarity) in enumerate(telling_mishaps(lab)):
        site, strength = mishap.site, rarity**2 / (1 + order) * (0.6 if mishap.kind == "wrap" else 1)
        code = quote(function_name(site.node) if mishap.kind == "no_return" else nodes.text(site.node), 50)
        facts = {"code": code, "value": mishap.value, "bound": mishap.bound}
        yield Lead(site.line, "mishap", Message(f"clue.seen.{mishap.kind}", **facts), strength)
        if mishap.kind == "no_return":
            yield Lead(nodes.line_of(site.node), "mishap", Message("clue.seen.no_return", **facts), strength)
        elif mishap.kind == "overflow":
            yield from _too_narrow(lab, mishap, strength)
        elif mishap.kind == "index" and mishap.value >= 0 and site.variable:
            why = Message("clue.seen.size", name=quote(site.variable.name), line=site.line, **facts)
            for size in sizes_of(lab.outline, site.variable, site.depth):
                yield Lead(nodes.line_of(defined_at(lab.outline, size)), "size", why, strength * 0.6)
        if mishap.kind == "index":
            yield from _too_far(lab, mishap, strength)


def _too_far(lab: Lab, mishap: Mishap, strength: float) -> Iterator[Lead]:
    """The header of a `for` whose variable is a part of the index."""
    outline, site = lab.outline, mishap.site
    names = (each for each in nodes.walk(nodes.subscripted(site.node)[1]) if nodes.is_variable(each))
    used = set(map(outline.variable, names))
    for loop in (each for statement in outline.by_line.get(site.line, ())[:1] for each in statement.loops):
        own = [each for each in outline.writes(loop) if each in used]
        if own and loop.line != site.line:
            facts = {"line": site.line, "value": mishap.value, "bound": mishap.bound}
            why = Message("clue.seen.header", name=quote(own[0].name), **facts)
            yield Lead(loop.line, "size", why, strength * 0.4)


def _too_narrow(lab: Lab, mishap: Mishap, strength: float) -> Iterator[Lead]:
    """The declaration of what the sum goes into."""
    line = mishap.site.line
    for statement in lab.outline.by_line.get(line, ()):
        for each in lab.outline.writes(statement):
            if each.type == "int" and each.line != line:
                why = Message("clue.seen.narrow", name=quote(each.name), line=line, value=mishap.value)
                yield Lead(each.line, "size", why, strength * 0.6)
