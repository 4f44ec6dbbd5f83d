"""Starts Snailstone on Discord, or with --demo in the browser."""

import argparse
import asyncio
import gc
import logging
import signal
import sys
import tempfile
from contextlib import closing
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import aiohttp
import discord

from cogs.app.client import Snailstone
from cogs.app.gateway import as_a_warning
from core.host.settings import Settings, load_settings
from core.store.database import Store, StoreError
from core.text.console import prepare_console, system_language
from core.text.language import LANGUAGES, Refusal, Speaker

COGS = (
    "cogs.help.commands",
    "cogs.solvers.snake",
    "cogs.solvers.solve",
    "cogs.solvers.replay",
    "cogs.solvers.spiral",
    "cogs.game.stones",
    "cogs.game.coach",
    "cogs.game.calls",
    "cogs.lessons.learn",
    "cogs.lessons.tutorial",
    "cogs.drafts.reopen",
    "cogs.findings.explain",
    "cogs.debug.commands",
    "cogs.debug.change",
    "cogs.authoring.commands",
    "cogs.authoring.editor",
    "cogs.authoring.solutions",
    "cogs.findings.check",
    "cogs.findings.diagnose",
    "cogs.practice.quiz",
    "cogs.practice.commands",
    "cogs.practice.rounds",
    "cogs.practice.daily",
    "cogs.practice.publisher",
    "cogs.practice.meeting",
    "cogs.homework.commands",
    "cogs.homework.panel",
    "cogs.homework.choices",
    "cogs.homework.asking",
    "cogs.homework.solutions",
    "cogs.homework.leader",
    "cogs.homework.meeting",
    "cogs.homework.posts",
    "cogs.practice.leaderboard",
    "cogs.practice.progress",
    "cogs.privacy.forget",
)

EXIT_RETRY, EXIT_SETUP = 1, 2  # a later start may work; someone must change something first


def create_bot(settings: Settings, store: Store, shard_count: int | None = None) -> Snailstone:
    """With no shard count, Discord recommends one."""
    return Snailstone(settings, store, COGS, shard_count)


def stop_signal() -> asyncio.Event:
    """An event that SIGTERM and Ctrl-C set. Windows' event loop has no add_signal_handler."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    return stop


def tune_interpreter() -> None:
    # Most of an interaction's objects are gone by the first threshold. The other two are low, or the
    # garbage that outlives it would pile up for tens of thousands of interactions.
    gc.set_threshold(10_000, 1, 1)
    sys.setswitchinterval(0.001)  # while a picture is drawn, the event loop waits this long for each turn


def quickest_loop() -> asyncio.AbstractEventLoop:
    """uvloop isn't installed where it has no wheel, as on Windows."""
    maker = import_module("uvloop") if find_spec("uvloop") else asyncio
    loop: asyncio.AbstractEventLoop = maker.new_event_loop()
    return loop


async def run(bot: Snailstone, token: str) -> None:
    await bot.login(token)  # which loads the cogs
    gc.freeze()  # loaded code is never garbage, so don't search it again and again
    await bot.connect()


async def serve(settings: Settings) -> None:
    if not settings.token:
        raise Refusal("settings.no_token")
    tune_interpreter()
    with closing(Store(settings.database)) as store:
        async with create_bot(settings, store) as bot:
            running = asyncio.create_task(run(bot, settings.token))
            stopping = asyncio.create_task(stop_signal().wait())
            await asyncio.wait([running, stopping], return_when=asyncio.FIRST_COMPLETED)
            if running.done():
                running.result()
                return
            logging.getLogger("snailstone").info("Stopping once the work in hand is done")
            await bot.wind_down()
            running.cancel()
            await asyncio.gather(running, return_exceptions=True)


async def demo(say: Speaker) -> None:
    try:
        from cogs.app.demo import run_demo
    except ImportError as error:
        raise Refusal("demo.missing") from error
    with tempfile.TemporaryDirectory() as folder, closing(Store(Path(folder) / "demo.db")) as store:
        await run_demo(create_bot(Settings(run_code=True), store, shard_count=1), say, stop_signal())


def set_up_logging(level: str) -> None:
    logging.basicConfig(level=level, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    # At DEBUG these two print whole payloads: members' inputs and interaction tokens.
    for name in ("discord.gateway", "discord.http", "discord.webhook"):
        logging.getLogger(name).setLevel(max(logging.INFO, logging.root.level))
    logging.getLogger("discord.client").addFilter(lambda record: "voice will NOT" not in str(record.msg))
    logging.getLogger("discord.shard").addFilter(as_a_warning)


def main() -> int:
    prepare_console()
    parser = argparse.ArgumentParser(prog="snailstone-bot", description=__doc__)
    parser.add_argument("--demo", action="store_true", help="run on a simulated Discord; needs no token")
    parser.add_argument("--lang", choices=LANGUAGES, help="the language of the demo and of start-up messages")
    options = parser.parse_args()
    say = Speaker(options.lang or system_language())
    try:
        settings = Settings(log_level="ERROR") if options.demo else load_settings()
        set_up_logging(settings.log_level)
        with asyncio.Runner(loop_factory=None if options.demo else quickest_loop) as runner:
            runner.run(demo(say) if options.demo else serve(settings))
    except Refusal as refusal:
        return fail(say(refusal.advice if isinstance(refusal, StoreError) else refusal.message), EXIT_SETUP)
    except discord.LoginFailure:
        return fail(say("settings.bad_token"), EXIT_SETUP)
    except discord.app_commands.CommandSyncFailure as error:
        return fail(say("settings.sync_refused", error=error), EXIT_SETUP)
    except discord.ConnectionClosed as error:
        if error.code == 4004:  # the token was reset while the bot ran
            return fail(say("settings.bad_token"), EXIT_SETUP)
        return fail(say("settings.unreachable", error=error), EXIT_RETRY)
    except aiohttp.ClientConnectorCertificateError as error:
        return fail(say("settings.certificates", error=error), EXIT_SETUP)
    except (discord.HTTPException, discord.GatewayNotFound, aiohttp.ClientError, OSError) as error:
        return fail(say("settings.unreachable", error=error), EXIT_RETRY)
    return 0


def fail(message: str, code: int) -> int:
    print(message, file=sys.stderr)
    return code


if __name__ == "__main__":
    sys.exit(main())
