import re
from pathlib import Path
from string import Formatter

import pytest

from core.text import markup
from core.text.language import Grammar, catalogue, read_messages

ROOT = Path(__file__).parents[2]


def test_every_message_has_both_languages_with_the_same_blanks():
    for key, texts in catalogue().items():
        assert sorted(texts) == ["en", "ko"], key
        english, korean = (
            {name for _, name, _, _ in Formatter().parse(text) if name} for text in texts.values()
        )
        assert english == korean, key


def test_every_key_in_the_code_exists():
    source = "".join(
        path.read_text("utf-8") for folder in ("core", "cogs") for path in (ROOT / folder).rglob("*.py")
    )
    keys = set(re.findall(r'(?:say|Refusal|Message)\(\s*"([\w.]+)"', source))
    assert len(keys) > 50 and keys - set(catalogue()) == set()


def test_particles_and_plurals():
    said = [Grammar().format("{0:을/를} {0:으로/로} {0:egg|eggs}", n) for n in (1, 2, 3, 10)]
    assert said == ["1을 1로 1 egg", "2를 2로 2 eggs", "3을 3으로 3 eggs", "10을 10으로 10 eggs"]


def test_a_users_text_stays_text():
    assert markup.quote("`x` @everyone\n\x1b") == "`ˋxˋ @\u200beveryone`"
    assert markup.block("```\n@here").count("```") == 2
    assert markup.name("**<@1>_[a]") == "\\*\\*\\<@\u200b1\\>\\_\\[a\\]"
    assert markup.name("🐍" * 30) == "🐍🐍…"


def test_a_message_defined_twice_is_an_error(tmp_path):
    for name in ("a", "b"):
        (tmp_path / f"{name}.toml").write_text('hello = { en = "Hi", ko = "Hi" }')
    with pytest.raises(ValueError, match="hello is defined a second time"):
        read_messages(tmp_path)
