"""Failures that are neither a member's mistake nor our bug."""

import logging

import aiohttp
import discord

from core.store.database import StoreError
from core.text.language import ENGLISH

log = logging.getLogger("snailstone")

NETWORK_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)


def log_store_error(error: StoreError) -> None:
    log.error("%s", ENGLISH(error.advice))
