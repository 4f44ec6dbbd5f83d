"""Particles follow what is read before them, and only a problem is called by its number and 번."""

import ast
import re
from functools import cache
from pathlib import Path

import pytest

from core.problems import find_problem
from core.text.language import KOREAN, Grammar, catalogue
from core.text.particles import particle

ROOT = Path(__file__).parents[2]
# 이고, 이므로 and 인데 are written in full after any number, so they are not among these.
VARYING = (
    "이에요/예요 이라/라 이어/여 이었/였 이면/면 이니까/니까 이랑/랑 으로/로 과/와 이나/나 이/가 은/는 을/를"
)
PAIRS = [pair.split("/") for pair in VARYING.split()]
FORMS = {form: pair for pair in PAIRS for form in pair}
# The shortest also begin other words: 가지, 이상, 나머지.
PARTICLE = "|".join(form + r"\b" * (form in "이가은는을를나") for form in FORMS)
CLOSING = r"[*`_\"'”’|>\]]*"


@cache
def korean_texts():
    """From the TOML files, and from every string and f-string in the source."""
    texts = [(key, each["ko"]) for key, each in catalogue().items()]
    for file in [*(ROOT / "core").rglob("*.py"), *(ROOT / "cogs").rglob("*.py")]:
        source = file.read_text("utf-8")
        for node in ast.walk(ast.parse(source)) if re.search("[가-힣]", source) else ():
            if isinstance(node, ast.JoinedStr):
                texts.append((file.name, ast.unparse(node)))
            elif isinstance(node, ast.Constant) and isinstance(node.value, str):
                texts.append((file.name, node.value))
    return texts


def wrong_particles(text):
    text = re.sub(r"\{\w+:번째\}", "번째", text)
    for found in re.finditer(r"\{\w+:\**([가-힣]+)/([가-힣]+)\}", text):
        if not any(found[1].removeprefix(one) == found[2].removeprefix(other) for one, other in PAIRS):
            yield found[0]
    yield from (found[0] for found in re.finditer(rf"\}}{CLOSING}(?:{PARTICLE})", text))
    # After a remark in brackets, a particle follows the word before them.
    bare = re.sub(r"(?<=[가-힣])\([^()]*\)", "\0", text)
    for found in re.finditer(rf"(Python |PyPy ?)?(\d[\d,.]*\)?|[가-힣]\0){CLOSING}({PARTICLE})", bare):
        if not found[1] and particle(found[2], *FORMS[found[3]]) != found[3]:  # a version is read in English
            yield found[0]
    yield from (found[0] for found in re.finditer(rf"\}}\){CLOSING}(?:{PARTICLE})", bare))


def test_no_message_has_a_particle_that_can_be_wrong():
    assert len(korean_texts()) > 2000
    assert [(where, found) for where, text in korean_texts() for found in wrong_particles(text)] == []


@pytest.mark.parametrize(
    "text",
    [
        "{n:,}이라서",
        "**{n}**를 ",
        "`{n}`예요",
        "{n}으로는",
        "({r}, {c})을",
        "42이라서",
        "3로",
        "값({n})가",
        "{n:를/을}",
    ],
)
def test_a_fixed_particle_is_noticed(text):
    assert [*wrong_particles(text)]


def read_aloud(number):
    words = ""
    for group in ("", "만", "억", "조", "경"):
        number, part = divmod(number, 10_000)
        digits = zip(f"{part:04}", ("천", "백", "십", ""), strict=True)
        said = "".join("영일이삼사오육칠팔구"[int(digit)] + unit for digit, unit in digits if digit != "0")
        words = (said and said + group) + words
    return words or "영"


def test_a_particle_follows_how_a_number_is_read():
    for number in [*range(130), *(digit * 10**zeros for digit in (1, 2, 42) for zeros in range(19))]:
        last = read_aloud(number)[-1]
        right = "라서 로" if last in "이사오구조" else "이라서 로" if last in "일칠팔" else "이라서 으로"
        for value in (number, -number, f"`{number:,}`", f"3, {number}"):
            assert (
                re.findall("[가-힣]+", Grammar().format("{0:이라서/라서} {0:으로/로}", value))
                == right.split()
            )


def test_a_particle_follows_a_word_or_a_letter():
    said = [
        Grammar().format("{:으로/로}", each) for each in ("동쪽", "줄", "위", "N", "L", "2 MB", "0.50", "")
    ]
    assert said == ["동쪽으로", "줄로", "위로", "N으로", "L로", "2 MB로", "0.50으로", "로"]
    assert Grammar().format("**{:**을/를}", "B에서 3") == "**B에서 3**을"


def test_the_whirls_largest_number_is_read():
    whirl = find_problem("whirl")
    assert "42라서" in whirl.show(whirl.parse("2 -3 2 -3").case, KOREAN)


def test_a_place_in_a_list_is_not_said_like_a_problems_number():
    """Only homework has problems under these names."""
    as_a_number = re.compile(r"\{(?:number|position|place|step|detail)\}\**번(?!째)|전체 \{\w+\}번")
    said = {key: each["ko"] for key, each in catalogue().items() if not key.startswith("homework.")}
    assert [key for key, text in said.items() if as_a_number.search(text)] == []
