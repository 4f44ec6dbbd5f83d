"""문자열 폭발 · String Explosion"""

from collections.abc import Iterator
from random import Random
from string import ascii_letters, digits

from core.onefile.parts import Rows, listed
from core.text.language import Message, phrase
from core.text.markup import quote

__all__: list[str] = []

STATEMENT = (
    "Wherever the bomb stands in the text, it is removed and the rest closes up, until none is left.\n"
    "**Input** The text, then the bomb.\n"
    "**Output** What is left, or `FRULA` if nothing is.\n"
    "**Limits**\n"
    "1 ≤ the text's length ≤ 1,000,000\n"
    "1 ≤ the bomb's length ≤ 36\n"
    "Both are of English letters, in either case, and digits. No character is in the bomb twice.",
    "문자열 속의 폭발 문자열이 사라지고 남은 부분이 이어 붙어요. 폭발 문자열이 없을 때까지 반복해요.\n"
    "**입력** 첫 줄에 문자열, 둘째 줄에 폭발 문자열\n"
    "**출력** 남은 문자열. 아무것도 없으면 `FRULA`\n"
    "**제한**\n"
    "1 ≤ 문자열의 길이 ≤ 1,000,000\n"
    "1 ≤ 폭발 문자열의 길이 ≤ 36\n"
    "둘 다 영어 대소문자와 숫자로만 돼 있어요. 폭발 문자열에는 같은 문자가 두 번 나오지 않아요.",
)
SECONDS, MEGABYTES = 2, 128
SECONDS_FOR = {"python": 2, "java": 2}
INPUT = """
1..1000000 chars A-Za-z0-9
1..36 chars A-Za-z0-9 where distinct
"""
SAMPLES = (("mirkovC4nizCC44/C4", "mirkovniz"), ("12ab112ab2ab/12ab", "FRULA"))
EDGES = ("a/a", "b/ab", "a/abc", "aAa/a", "aaabbb/ab", "aacbb/ab", "ababcc/abc", "abbc/abc", "acabcb/abc")
KEPT = {"cdbb4b28": "FRULA"}

ALPHABET = ascii_letters + digits


def _exploded(text: str, bomb: str) -> tuple[str, list[int]]:
    """What is left, and the place of each character that completed a bomb."""
    kept, wanted, places = bytearray(), bomb.encode(), []
    for place, character in enumerate(text.encode(), 1):
        kept.append(character)
        if character == wanted[-1] and kept.endswith(wanted):
            del kept[-len(wanted) :]
            places.append(place)
    return kept.decode(), places


def solve(text: str, bomb: str) -> str:
    return _exploded(text, bomb)[0] or "FRULA"


def show(text: str, bomb: str) -> Message:
    left, places = _exploded(text, bomb)
    if not places:
        en = "The string doesn't contain {bomb}, so it stays as it is."
        ko = "폭발 문자열({bomb})이 들어 있지 않아서 문자열이 그대로 남아요."
        return phrase(en, ko, bomb=quote(bomb))
    if left:
        end = phrase("That leaves {left}.", "남는 문자열은 다음과 같아요: {left}", left=quote(left))
    else:
        end = phrase("Nothing is left, so the answer is FRULA.", "남는 문자가 없어서 FRULA를 출력해요.")
    return phrase(
        "Read from the left, {bomb} is completed and explodes at {noun} {places}. {end}",
        "왼쪽부터 읽으면 {places}번째 문자에서 {bomb} 문자열이 완성되어 폭발해요. {end}",
        bomb=quote(bomb),
        noun="character" if len(places) == 1 else "characters",
        places=listed(places),
        end=end,
    )


def _nested(rng: Random, bomb: str, count: int, duds: float) -> str:
    """Bombs inside bombs. A dud is a part of one, or a stray character."""
    text = ""
    for _ in range(count):
        cut = rng.randrange(len(bomb))
        dud = rng.choice((bomb[: cut + 1], bomb[cut:], bomb[cut].swapcase(), rng.choice(ALPHABET)))
        at = rng.randint(0, len(text))
        text = text[:at] + (dud if rng.random() < duds else bomb) + text[at:]
    return text


def generate(rng: Random, size: int) -> Rows:
    """A random string would hardly ever explode."""
    length = 36 if rng.random() < 0.02 else rng.randint(1, min(size + 1, 5))
    bomb = "".join(rng.sample(ALPHABET, length))
    return [_nested(rng, bomb, rng.randint(1, size + 1), rng.choice((0.1, 0.3, 0.6))), bomb]


def largest(rng: Random) -> Iterator[Rows]:
    # Each explosion sets off just one more. With a shorter bomb, a right Python stack nears the limit.
    yield ["abc" * 166666 + "def" * 166666, "abcdef"]
    bomb = "".join(rng.sample(ALPHABET, 36))
    parts = [_nested(rng, bomb, 20, 0.1) for _ in range(100)]
    yield ["".join(rng.choices(parts, k=2000))[:1000000], bomb]
    yield ["".join(rng.choices(ALPHABET, k=1000000)), "C4"]  # nearly all of it is printed
