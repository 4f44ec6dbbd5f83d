"""Korean particles, whose form follows the last sound before them."""

import re

__all__: list[str] = []

NO_FINAL, RIEUL = 0, 8  # of the 28 ways in which a syllable can end
_DIGITS = "영일이삼사오육칠팔구"
_LETTERS = {"l": "엘", "m": "엠", "n": "엔", "r": "알"}  # the names of the rest end in a vowel
_LAST_WORD = re.compile(r"(\d[\d,.]*(?<=\d)|\w)\W*$")


def particle(text: str, after_consonant: str, after_vowel: str) -> str:
    """The form that follows `text` as it is read aloud: 42라서, 41이라서, 7로, 10으로."""
    final = (ord(_last_syllable(text)) - ord("가")) % 28
    is_soft = final == NO_FINAL or (final == RIEUL and after_consonant.startswith("으"))
    return after_vowel if is_soft else after_consonant


def _last_syllable(text: str) -> str:
    """Or one that ends alike. Closing marks aren't read."""
    found = _LAST_WORD.search(text)
    last = found[1].replace(",", "") if found else ""
    if last[-1:].isdecimal():
        zeros = len(last) - len(last.rstrip("0"))
        # 십, 백, 천, 만, 억 and 경 end in a consonant, as 영 does.
        return "조" if 12 <= zeros < 16 and "." not in last else _DIGITS[int(last[-1])]
    return last if "가" <= last <= "힣" else _LETTERS.get(last.lower(), "이")
