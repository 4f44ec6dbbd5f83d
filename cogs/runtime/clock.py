"""The time, from the one place that the simulators can set."""

import discord


def now() -> int:
    return int(discord.utils.utcnow().timestamp())


def now_ms() -> int:
    return int(discord.utils.utcnow().timestamp() * 1000)
