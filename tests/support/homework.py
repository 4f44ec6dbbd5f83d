"""What members and leaders do with homework, in a `World`."""

import csv
import io
import re

import discord
import pytest
from simcord.backend.models import Overwrite

from tests.support.world import buttons, first_bold

one_language = pytest.mark.parametrize("language", ["ko"])

RIGHT = "print('CY' if int(input()) % 7 in (0, 2) else 'SK')"  # for the stones


async def assign(world, problems="snake, 14502, 타겟 넘버", due="6일", **options):
    return await world.slash("homework set", by=world.leader, problems=problems, due=due, **options)


async def mark(world, card, member, position, state="solved"):
    return await world.click(await panel_at(world, card, member, position), state, member)


async def panel_at(world, card, member, position):
    panel = await world.click(card, "my_homework", member)
    has_menu = any("options" in each for each in buttons(panel))
    return await world.pick(panel, f" {position + 1}. ", member) if has_menu else panel


async def setting(world, card, member, label):
    panel = await world.click(card, "my_homework", member)
    return await world.click(await world.click(panel, "settings", member), label, member)


async def hand_in(world, card, code, member=None, position=0):
    panel = await panel_at(world, card, member or world.me, position)
    return await world.submit(await world.click(panel, "submit_code", member), member, code=code)


async def tool(world, card, label):
    return await world.click(await world.click(card, "manage", world.leader), label, world.leader)


async def meeting(world, card, words="1. "):
    return await world.pick(await world.click(card, "manage", world.leader), words, world.leader)


async def change_roster(world, card, verb, members):
    tools = await world.click(card, "manage", world.leader)
    (menu,) = [
        each for each in buttons(tools) if each.get("placeholder") == world.say(f"button.{verb}_members")
    ]
    await world.leader.select(tools, members, custom_id=menu["custom_id"])


def mentioned(world):
    """Whom Discord was allowed to ping, for each post that it accepted."""
    return [
        {int(each) for each in re.findall(r"<@(\d+)>", post.content)}
        for post in world.posts()
        if post.content.startswith("⏰")
    ]


def rows(post):
    return {name: signs for signs, name in re.findall(r"(?m)^([⬜🆘🟩✅🟨]+) (\w+)$", post.content)}


def read_csv(world, reply):
    data = world.file(reply)
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline="")))


async def export(world, card):
    return read_csv(world, await tool(world, card, "export"))[1:]


def result_of(world, card):
    (result,) = [
        post
        for post in world.posts()
        if post.embeds and post.id != card.id and first_bold(post.content) == first_bold(card.content)
    ]
    return result


async def allow(world, role, sending):
    denied = 0 if sending else discord.Permissions(send_messages=True).value
    world.env.backend.get_channel(world.channel.id).overwrites = [Overwrite(role.id, 0, 0, denied)]
