"""Runs the bot on simcord's Discord-like page, on loopback."""

import asyncio
import threading
import webbrowser
from dataclasses import replace
from pathlib import Path

import discord
import simcord

from cogs.app.demo_clock import Clock, beside_a_clock
from cogs.app.demo_page import commands_as_in_discord, member_locales
from cogs.app.demo_scripts import scripts_as_in_discord
from cogs.runtime.bot import Bot, Demo
from cogs.runtime.clock import now
from core.added.draft import Draft
from core.added.files import read_file
from core.added.problem import FIRST_ID
from core.practice.schedule import Schedule
from core.store import problems
from core.store.database import Store
from core.store.problems import Member
from core.text.language import Speaker

_FOLDER = Path(__file__).parent
_OTHERS = ("second", "third", "fourth")


async def add_problem(store: Store, teammate: Member, say: Speaker) -> int:
    problem, solutions = read_file((_FOLDER / "demo_problem.toml").read_bytes())
    draft = Draft(
        FIRST_ID, replace(problem, title=say("problem.demo_title")), solutions=solutions, is_checked=True
    )
    await store.run(problems.keep_draft, teammate, draft, now())
    saved, _ = await store.run(problems.save, teammate, draft.id, now())
    return saved.id


async def run_demo(bot: Bot, say: Speaker, stop: asyncio.Event) -> None:
    locale = "ko" if say.language == "ko" else "en-US"
    demo = bot.demo = Demo((_FOLDER / "wrong_sum.txt").read_text("utf-8"))
    clock, started = Clock(demo), discord.utils.utcnow()
    with (
        member_locales(lambda _: locale),
        commands_as_in_discord(say, locale),
        scripts_as_in_discord(),
        beside_a_clock(clock),
    ):
        async with simcord.run(bot, settle_timeout=300, check_errors=False) as env:
            clock.start()
            await env.advance_time(max(0, (started - env.now()).total_seconds()))
            env.backend.bot_user.name = "Snailstone"
            guild = env.create_guild("Snailstone")
            bot.hunts.settings = replace(bot.settings, trusted_guilds=frozenset([guild.id]))
            bot.hunts.start_checks()
            # The page can't open a thread. Without one, what belongs there is posted in the channel.
            no_threads = discord.PermissionOverwrite(create_public_threads=False)
            channel = guild.create_text_channel(
                say("demo.channel"), topic=say("demo.topic"), overwrites={guild.default_role: no_threads}
            )
            leader = guild.create_role("leader", permissions=discord.Permissions(manage_guild=True))
            members = [
                guild.add_member(env.create_user(say("demo.first")), roles=[leader]),
                *(guild.add_member(env.create_user(say(f"demo.{each}"))) for each in _OTHERS),
            ]
            teammate = Member(guild.id, members[1].id, say("demo.second"))
            demo.added_problem = await add_problem(bot.store, teammate, say)
            await members[0].slash(channel, "help")
            async with env.preview(
                channel, viewers=members, layout="channel", locale=locale, timezone=Schedule.zone
            ) as page:
                print(say("demo.ready", url=page.url), flush=True)
                # A text-mode browser would block until it is closed.
                threading.Thread(target=webbrowser.open, args=[page.url], daemon=True).start()
                waits = (page.wait_closed(), stop.wait(), clock.run(page))
                endings = [asyncio.ensure_future(each) for each in waits]
                ended, _ = await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
                for ending in endings:
                    ending.cancel()
                bot.hunts.stop()  # or the page would wait for them before it closes
                ended.pop().result()
