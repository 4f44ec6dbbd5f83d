"""Holds a program's table of winners beside the right one."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise, product
from typing import Any

from core.model.lens import Lens, Parting, Watch, stacked
from core.model.problem import Variant
from core.problems.stones.mistakes import MISTAKES
from core.problems.stones.parse import write
from core.problems.stones.rules import Pile, winner
from core.sandbox.recording import Recording, spelled
from core.text.language import Message
from core.text.markup import block, quote

__all__: list[str] = []

LARGEST_WATCHED = 60
KNOWN_PILES = (1, 2, 5, 7, 8, 12)  # to find a program's table on
LONG_MATCH = 8  # entries; a shorter run of right ones may be an accident


def traits(pile: Pile) -> dict[str, bool]:
    return {
        "tiny": pile.count <= 5,
        "even": pile.count % 2 == 0,
        "odd": pile.count % 2 == 1,
        "sk": winner(pile) == "SK",
        "cy": winner(pile) == "CY",
        "hundreds": pile.count >= 100,
        "beyond_int": pile.count >= 2**31,
    }


def _beside(pile: Pile, theirs: Mapping[int, str], heading: str) -> Message:
    """Seven piles to a row, to fit a phone."""
    counts, rows = sorted(theirs), []
    for start in range(0, len(counts), 7):
        part = counts[start : start + 7]
        right = [winner(replace(pile, count=count)) for count in part]
        marks = ["" if theirs[count] == each else "^^" for count, each in zip(part, right, strict=True)]
        for label, words in (
            ("N", part),
            ("ok", right),
            ("you", [theirs[count] for count in part]),
            ("", marks),
        ):
            rows.append((f"{label:3}" + "".join(f"{word:>3}" for word in words)).rstrip())
    return stacked(Message(heading), block("\n".join(rows)))


def overview(pile: Pile, printed: Callable[[Pile], str | None]) -> Message | None:
    outputs = {count: (printed(replace(pile, count=count)) or "").strip() for count in range(1, 21)}
    theirs = {count: text if text in ("SK", "CY") else "?" for count, text in outputs.items()}
    return _beside(pile, theirs, "stones.parting.overview") if set(theirs.values()) != {"?"} else None


def _entry(table: Any, index: int) -> object:
    with suppress(IndexError, KeyError, TypeError):
        entry = table[str(index) if isinstance(table, dict) else index]
        return entry if isinstance(entry, int | str) and not isinstance(table, str) else None
    return None


@dataclass(frozen=True)
class _Table:
    name: str
    offset: int  # from a pile to its index

    def entry(self, run: Recording, count: int) -> object:
        history = run.history(self.name)
        return _entry(history[-1][1], count + self.offset) if history else None

    def changes(self, run: Recording, count: int) -> list[int]:
        """The events that gave the entry another value than it was made with."""
        index = count + self.offset
        history = pairwise(run.history(self.name))
        return [at for (_, old), (at, new) in history if _entry(old, index) != _entry(new, index)]


def _meanings(pile: Pile, runs: Mapping[int, Recording], table: _Table) -> dict[object, str]:
    """The winner that each value stands for; empty if the N-th entry doesn't decide what is printed."""
    meanings: dict[object, str] = {}
    for count, run in runs.items():
        entry = table.entry(run, count)
        if entry is None or meanings.setdefault(entry, run.output.strip()) != run.output.strip():
            return {}
    if len(meanings) == 1:  # it always prints the same, but the smaller piles may show the other value
        counts = range(1, LONG_MATCH + 1)
        pairs = {(table.entry(runs[max(runs)], n), winner(replace(pile, count=n))) for n in counts}
        meanings = dict(pairs) if len(pairs) == 2 and meanings.items() <= pairs else {}
    return meanings if sorted(meanings.values()) == ["CY", "SK"] else {}


def _refuted(pile: Pile, seen: Iterable[tuple[int, str]]) -> list[str]:
    """The mistakes that give another winner than the program printed, or wrote in its table."""
    winners = [(replace(pile, count=count), said) for count, said in set(seen)]

    def differs(behave: Variant[Pile]) -> bool:
        return any(behave(each) == ["CY" if said == "SK" else "SK"] for each, said in winners)

    return [mistake.key for mistake in MISTAKES if all(map(differs, mistake.variants))]


def part(watch: Watch, pile: Pile) -> Parting | None:
    recording = watch.record(write(pile)) if pile.count <= LARGEST_WATCHED else None
    if recording is None or recording.ending:
        return None
    others = {count: watch.record(f"{count}\n") for count in KNOWN_PILES} | {pile.count: recording}
    runs = {count: run for count, run in others.items() if run and not run.ending}
    for table in (_Table(*each) for each in product(recording.histories, (0, -1))):
        if len(runs) > 3 and (meanings := _meanings(pile, runs, table)):
            parting = _parting(watch, recording, pile, table, meanings)
            seen = [
                (n, meanings[table.entry(run, n)])
                for count, run in runs.items()
                for n in range(1, count + 1)
                if (n == count or table.changes(run, n)) and table.entry(run, n) in meanings
            ]
            return parting and replace(parting, refutes=_refuted(pile, seen))
    return None


def _parting(
    watch: Watch, recording: Recording, pile: Pile, table: _Table, meanings: Mapping[object, str]
) -> Parting | None:
    def is_meant(count: int, said: str) -> bool:
        """An entry that kept its first value may be one that this pile didn't need."""
        if (
            said == winner(replace(pile, count=count))
            or count == pile.count
            or table.changes(recording, count)
        ):
            return True
        own = watch.record(f"{count}\n")
        return own is not None and own.output.strip() == said

    entries = {count: table.entry(recording, count) for count in range(1, pile.count + 1)}
    theirs = {
        n: meanings[each] for n, each in entries.items() if each in meanings and is_meant(n, meanings[each])
    }
    first = min((n for n in theirs if theirs[n] != winner(replace(pile, count=n))), default=None)
    if first is None:
        return None
    told = Message(
        "stones.parting.entry",
        count=first,
        name=quote(spelled(table.name)),
        right=winner(replace(pile, count=first)),
        yours=theirs[first],
    )
    near = {count: said for count, said in theirs.items() if first - 13 <= count <= first + 7}
    return Parting(
        first,
        told,
        [recording.events[at].line for at in table.changes(recording, first)[-1:]],
        frames=[_beside(pile, near, "stones.parting.table")],
        moment=(recording, *_filling(recording, table, first)),
    )


def _filling(recording: Recording, table: _Table, count: int) -> tuple[int, int]:
    """The events that led to the entry. If it kept its first value, those between its neighbours'."""
    changes = [at for at, _ in recording.history(table.name)]
    if own := table.changes(recording, count):
        return max(at for at in changes if at < own[-1]) + 1, own[-1] + 1
    start = max([changes[0], *(at for n in range(count) for at in table.changes(recording, n))])
    return start, min((at for at in changes if at > start), default=len(recording.events))


LENS = Lens(traits, part, overview=overview)
