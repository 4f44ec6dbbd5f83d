"""Runs the bot on simcord's Discord-like page, on loopback."""

import asyncio
import threading
import webbrowser
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any
from unittest.mock import patch

import discord
import simcord
from simcord import interactions
from simcord.preview import _commands

from cogs.runtime.bot import Bot
from core.text.language import Speaker


@contextmanager
def member_locales(locale_of: Callable[[int], str]) -> Iterator[None]:
    """Give simulated members a Discord language; simcord makes everyone en-US."""
    original = interactions.base_payload

    def localised(*args: Any, **kwargs: Any) -> Any:
        record, payload = original(*args, **kwargs)
        return record, payload | {"locale": locale_of(kwargs["user_id"])}

    with patch.object(interactions, "base_payload", localised):
        yield


@contextmanager
def command_names(locale: str) -> Iterator[None]:
    """Let the page's command picker offer the localised names too, as Discord's does."""
    original = _commands._authorized_catalog

    def local(spec: dict[str, Any], field: str) -> str:
        return str((spec.get(f"{field}_localizations") or {}).get(locale, spec[field]))

    def localised(preview: Any, page: Any) -> dict[str, Any]:
        catalog = original(preview, page)
        specs = preview.env.backend.commands[None].values()
        for entry in list(catalog["entries"]):
            names, spec = [], {"options": specs}
            for name in entry["path"]:
                spec = next(each for each in spec["options"] if each["name"] == name)
                names.append(local(spec, "name"))
            if names != list(entry["path"]):
                twin = {"invocation": " ".join(names), "description": local(spec, "description")}
                catalog["entries"].append(entry | twin | {"key": f"{entry['key']}:{locale}"})
        return catalog

    with patch.object(_commands, "_authorized_catalog", localised):
        yield


async def run_demo(bot: Bot, say: Speaker, stop: asyncio.Event) -> None:
    locale = "ko" if say.language == "ko" else "en-US"
    with member_locales(lambda _: locale), command_names(locale):
        async with simcord.run(bot, settle_timeout=300, check_errors=False) as env:
            env.backend.bot_user.name = "Snailstone"
            guild = env.create_guild("Snailstone")
            bot.hunts.settings = replace(bot.settings, trusted_guilds=frozenset([guild.id]))
            bot.hunts.start_checks()
            channel = guild.create_text_channel(say("demo.channel"), topic=say("demo.topic"))
            leader = guild.create_role("leader", permissions=discord.Permissions(manage_guild=True))
            members = [
                guild.add_member(env.create_user(say("demo.first")), roles=[leader]),
                guild.add_member(env.create_user(say("demo.second"))),
            ]
            await members[0].slash(channel, "help")
            async with env.preview(channel, viewers=members, layout="channel", locale=locale) as page:
                print(say("demo.ready", url=page.url), flush=True)
                # A text-mode browser would block until it is closed.
                threading.Thread(target=webbrowser.open, args=[page.url], daemon=True).start()
                endings = [asyncio.ensure_future(page.wait_closed()), asyncio.ensure_future(stop.wait())]
                await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
                for ending in endings:
                    ending.cancel()
