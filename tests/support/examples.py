"""The commands that /help and the README invite a newcomer to type."""

import re
from pathlib import Path

from core.text.language import catalogue

README = {"en": "README.md", "ko": "README.ko.md"}


def commands_in(text):
    return list(dict.fromkeys(re.findall(r"`(/[^`]+)`", text)))


def examples(language):
    pages = [texts[language] for key, texts in catalogue().items() if key.startswith("help.")]
    return commands_in("\n".join([*pages, (Path(__file__).parents[2] / README[language]).read_text("utf-8")]))
