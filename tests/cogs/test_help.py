import re

import pytest
from discord import app_commands

from cogs.help.pages import PAGES, page
from core.text.language import ENGLISH
from tests.support.examples import commands_in
from tests.support.world import first_block, labels, prefilled


def typed_name(command, language):
    names = [each._locale_name for each in (command.parent, command) if each]
    return "/" + " ".join(each.extras["korean"] if language == "ko" else str(each) for each in names)


async def test_every_command_is_on_a_short_page(world, language):
    first = await world.slash("help")
    pages = [(await world.press(first, label)).content for label in labels(first)]
    named = [f"{each} " for each in commands_in("\n".join(pages))]
    for command in world.env.bot.tree.walk_commands():
        if isinstance(command, app_commands.Command) and command.name != "help":
            assert any(each.startswith(typed_name(command, language) + " ") for each in named), command.name
    assert max(len(each.splitlines()) for each in pages) <= 10


@pytest.mark.parametrize("language", ["en"])
async def test_it_opens_with_five_commands_that_work_here(world):
    def opening(reply):
        return [each.split()[0] for each in commands_in(reply.content)]

    assert opening(await world.slash("help")) == ["/snake", "/stones", "/diagnose", "/homework", "/practice"]
    world.run_code()
    assert opening(await world.slash("help")) == ["/snake", "/stones", "/debug", "/homework", "/practice"]
    for old in ("solve", "fix", "play", "practise", "lead", "privacy"):
        assert (await world.forge(f"help.page:{old}")).content.startswith(world.say(f"help.{old}"))


def test_a_page_describes_a_command_of_its_group_that_its_text_leaves_out():
    added = {name: page(name, ["homework set", "homework list"], ENGLISH) for name in PAGES}
    assert [name for name, text in added.items() if text != ENGLISH(f"help.{name}")] == ["lead"]
    assert added["lead"].count("`/homework set") == added["lead"].count("`/homework list` ") == 1


@pytest.mark.sweep
@pytest.mark.parametrize("language", ["ko"])
@pytest.mark.parametrize(("problem", "smallest"), [("뱀", "2\n"), ("달팽이", "3\n1\n"), ("9657", "1\n")])
async def test_an_example_shows_a_counterexample_and_is_not_the_member_s_own(world, problem, smallest):
    world.run_code()
    reply = await world.slash("debug", problem=problem, example=True)
    assert first_block(reply.content).startswith(smallest) and world.say("debug.example") in reply.content
    assert await world.sql("SELECT own FROM submissions") == [(0,)]


@pytest.mark.sweep
@pytest.mark.parametrize("language", ["ko"])
async def test_an_edited_example_is_not_the_member_s_own_but_a_program_in_its_place_is(world):
    world.run_code()
    await world.sql("INSERT INTO languages VALUES (?, 'java')", world.me.id)
    reply = await world.slash("debug", problem="9657", example=True)
    for edit in ("take  < count", "take <= count"):
        form = await world.click(reply, "edit")
        reply = await world.submit(form, code=re.sub("take +< count", edit, prefilled(form)))
        assert world.say("debug.borrowed") in reply.content
    assert "✅" in reply.content and await world.sql("SELECT * FROM passes") == []
    assert await world.sql("SELECT * FROM languages") == [(world.me.id, "java")]
    mine = "n = int(input())\nprint('CY' if n % 7 in (0, 2) else 'SK')"
    reply = await world.submit(await world.click(reply, "edit"), code=mine)
    assert world.say("debug.borrowed") not in reply.content
    assert await world.sql("SELECT problem FROM passes") == [(9657,)]


@pytest.mark.parametrize("language", ["en"])
async def test_a_problem_without_an_example_names_those_with_one(world):
    world.run_code()
    reply = await world.slash("debug", problem="2839", example=True)
    assert reply.ephemeral and all(number in reply.content for number in ("3190", "1913", "9657"))
