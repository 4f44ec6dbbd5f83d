"""Finds the right answer among debug prints and prompts.

A one-word answer turns up in any dump by chance, so it counts only at a place where an answer would stand,
or where this program has been seen to put it.
"""

import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice

__all__: list[str] = []

Place = tuple[str, int]  # among which words, and which of them; -1 is the last

DEPTH = 3  # words from either end
END = 2000  # characters, in which the last words are looked for first
TAIL = 100_000  # characters, in which labels are looked for
_NAMES = ("ans", "answer", "result", "답", "정답", "결과")
_NUMBER = re.compile(r"-?\d{1,30}")


def _shape(answer: str) -> str:
    """Words like this one, also where a prompt is glued to them."""
    if _NUMBER.fullmatch(answer):
        return r"(?:(?<![\w-])-)?(?<!\d)(?<!\d\.)\d++(?!\.\d)"
    return rf"[A-Z]{{{len(answer)}}}(?![A-Za-z])" if answer.isupper() else r"\S++"


@lru_cache(1)  # one verdict asks three times
def words_by_place(answer: str, printed: str) -> Mapping[Place, str]:
    shape, text = _shape(answer), printed.strip()
    groups = {
        "alone": (rf"(?m)^[ \t]*+({shape})[ \t\r]*+$", text),
        "last line": (f"({shape})", text.rpartition("\n")[2]),
        "first line": (f"({shape})", text.partition("\n")[0]),
        "anywhere": (f"({shape})", text),
    }
    found: dict[Place, str] = {}
    for group, (pattern, where) in groups.items():
        words = re.compile(pattern)
        start = [match[1] for match in islice(words.finditer(where), DEPTH)]
        end = words.findall(where, max(0, len(where) - END))[1:][-DEPTH:]  # the first may be cut
        end = end if len(end) == DEPTH else [match[1] for match in deque(words.finditer(where), DEPTH)]
        found |= {(group, index): word for index, word in (*enumerate(end, -len(end)), *enumerate(start))}
    for label, word in re.findall(rf"(?<![^\W\d])([^\W\d]{{1,20}}+)[ :=]{{0,4}}+({shape})", text[-TAIL:]):
        found["named" if label.lower() in _NAMES else f"after {label}", -1] = word
    return found


def _places_of(answer: str, printed: str) -> set[Place]:
    """None where the output reads better as a wrong answer."""
    words, all_words = words_by_place(answer, printed), printed.split(maxsplit=2)
    last = "" if ("last line", 1) in words else words.get(("last line", 0), "")
    stands_alone = words.get(("alone", -1)) == answer
    if _NUMBER.fullmatch(answer):  # a printed counter, and then an answer that is off by one
        may_be_counted = not stands_alone or words.get(("alone", -2)) == str(int(answer) - 1)
        is_wrong = may_be_counted and bool(_NUMBER.fullmatch(last)) and abs(int(last) - int(answer)) == 1
    else:  # two answers, as without an `else`
        is_wrong = len(all_words) == len(set(all_words)) == 2 and not any(
            is_noisy(answer, each) for each in all_words
        )
    names_another = words.get(("named", -1), answer) != answer and not (stands_alone and last == answer)
    if is_wrong or names_another:
        return set()
    return {place for place, word in words.items() if word == answer}


def usual_places(outputs: Iterable[tuple[str, str]]) -> list[Place]:
    """Where a program puts its answer, from right answers with its outputs. Empty if they don't show that."""
    noisy = [(answer, printed) for answer, printed in outputs if is_noisy(answer, printed)]
    votes = Counter(place for each in noisy for place in _places_of(*each))
    enough = max(3, len(noisy) / 3)
    if len({printed for _, printed in noisy}) == 1 < len({answer for answer, _ in noisy}):
        # Its answer changes no more than its prompt does, and a prompt comes first.
        ends = [place for place in votes if place[0] == "anywhere" and place[1] < 0]
        return [max(ends)] if ends and max(votes.values()) >= enough else []
    seen = [words_by_place(*each) for each in noisy]
    for place in [place for place in votes if len({words.get(place) for words in seen}) == 1]:
        del votes[place]  # a word that never changes belongs to a prompt
    most = max(votes.values(), default=0)
    return sorted(place for place in votes if votes[place] == most) if most >= enough else []


def is_noisy(answer: str, printed: str) -> bool:
    return bool(printed.strip()) and not re.fullmatch(_shape(answer), printed.strip())


def is_buried(lines: Sequence[str], printed: str) -> bool:
    """Whether the right output is there among other text, going by this one output."""
    if len(lines) > 1 or len(lines[0].split()) > 1:
        return _has_in_order(lines, printed)
    answer = lines[0].strip()
    places = _places_of(answer, printed) if answer in printed else set()
    # A number that is followed by nothing but numbers may be the first of several answers.
    starts = (
        {("first line", 0), ("first line", -1)}
        if ("alone", 0) not in words_by_place(answer, printed)
        else {("alone", 0)}
    )
    starts = starts if re.search(r"[^\d\s]", printed) else set()
    return bool(places & {("last line", 0), ("last line", -1), ("alone", -1), ("named", -1), *starts})


def _has_in_order(lines: Sequence[str], printed: str) -> bool:
    """Whether each line comes further down than the one before, with no more of its kind just after it."""
    alphabet = re.escape(
        "".join({*"0123456789-", *(letter for line in lines for letter in set(line))} - {" "})
    )
    text = re.sub(rf"[^{alphabet} \t]+", "\n", printed).replace("\t", " ")
    text = "\n" + "".join(f"{' '.join(row.split())}\n" for row in text.split("\n") if row.strip())
    flat, at = text.replace("\n", " "), 0
    for line in lines:
        ends = (end for end in _ends(f" {' '.join(line.split())} ", flat, at) if text[end] == "\n")
        if not (at := next(ends, 0)):
            return False
    return True


def _ends(wanted: str, text: str, at: int) -> Iterator[int]:
    while (at := text.find(wanted, at) + 1) > 0:
        yield at + len(wanted) - 2
