"""Hunts, against the real bot.py process."""

import sys
from contextlib import suppress

import psutil
import pytest

from tests.support import payloads
from tests.support.fake_discord import TOKEN, until
from tests.support.world import first_bold

SLEEPER = "import time\ntime.sleep(99)  # never-to-be-logged\nprint(input())"


async def send_code(fake, user, code=SLEEPER):
    return await fake.interact(5, payloads.form("form.debug:9657", {"code": code}), user)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("killed", [False, True])
async def test_the_queue_and_a_restart_in_mid_hunt(fake, killed):
    await fake.start(RUN_CODE="on", LOG_LEVEL="DEBUG")
    await until(lambda: "Python is on" in fake.log)
    assert "Java is off: no server is in TRUSTED_GUILDS" in fake.log
    hunts = [await send_code(fake, user) for user in range(1, 7)]
    await until(lambda: "in the queue" in hunts[-1].text)
    second = await send_code(fake, 1)
    await until(lambda: "still working on your last" in second.text)
    assert first_bold((await fake.slash("snake", example=1)).text) == "9"
    await until(lambda: len(psutil.Process(fake.process.pid).children(recursive=True)) > 1)
    family = psutil.Process(fake.process.pid).children(recursive=True)
    for child in family:
        with suppress(psutil.NoSuchProcess):
            assert TOKEN not in str(child.environ())

    fake.process.kill() if killed else fake.process.terminate()
    await fake.exit_code()
    assert "never-to-be-logged" not in fake.log and "Traceback" not in fake.log

    def is_gone(child):
        with suppress(psutil.NoSuchProcess):
            return child.status() == psutil.STATUS_ZOMBIE
        return True

    await until(lambda: all(map(is_gone, family)))
    if killed:
        await fake.start(RUN_CODE="on")
    await until(lambda: all("restarted" in each.text and each.message["components"] for each in hunts))
