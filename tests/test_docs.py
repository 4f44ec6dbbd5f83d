import re
from pathlib import Path

import pytest
from discord import app_commands

from core.description.described import Described
from core.description.plans import Plan
from core.terminal.main import build_parser

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")]


@pytest.mark.parametrize("language", ["en"])
async def test_the_command_reference_matches_the_command_tree(world):
    def signature(command, name):
        options = [
            name(each._rename) if each.required else f"[{name(each._rename)}]"
            for each in command._params.values()
        ]
        path = [name(each._locale_name) for each in (command.parent, command) if each]
        return "/" + " ".join(path + options)

    commands = [each for each in world.env.bot.tree.walk_commands() if isinstance(each, app_commands.Command)]
    tree = {(signature(each, str), signature(each, lambda word: word.extras["korean"])) for each in commands}
    reference = (ROOT / "docs/commands.md").read_text("utf-8")
    assert set(re.findall(r"^### `(/.+)`\n\n`(/.+)`", reference, re.MULTILINE)) == tree


def test_the_terminal_reference_names_every_flag():
    reference = (ROOT / "docs/commands.md").read_text("utf-8")
    for name, parser in build_parser()._subparsers._group_actions[0].choices.items():
        section = reference.split(f"### `snailstone {name}")[1].split("###")[0]
        assert set(re.findall(r"--\w+", parser.format_help())) - set(re.findall(r"--\w+", section)) == {
            "--help",
            "--lang",
        }


def test_links_lead_somewhere():
    links = [
        (page, link)
        for page in PAGES
        for link in re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))
    ]
    assert len(links) > 10 and [link for page, link in links if not (page.parent / link).exists()] == []


@pytest.mark.parametrize("page", ["descriptions.md", "descriptions.ko.md"])
def test_every_example_of_a_description_makes_inputs(page):
    examples = re.findall(r"(?s)```text\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"))
    assert len(examples) > 3
    for text in examples:
        assert any(Described(text).make(Plan(seed, size=3)) for seed in range(5)), text
