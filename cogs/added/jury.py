"""Gets a problem's solutions ready for a job, and takes in what the job learns of them."""

import logging
from contextlib import aclosing, suppress
from dataclasses import replace
from typing import TypeVar

import discord

from cogs.added.actions import SeeDissent
from cogs.added.lookup import member_of
from cogs.runtime.clock import now
from cogs.runtime.faults import NETWORK_ERRORS, log_store_error
from cogs.ui.context import Interaction, voice
from cogs.ui.replies import PRIMARY, Reply, button
from core.added.jury import Dissent
from core.added.problem import Solution, essence
from core.added.seating import Added
from core.findings.added import title
from core.sandbox.languages import Language
from core.store import juries
from core.store.database import StoreError
from core.submission.job import Bug, Kept
from core.text.language import ENGLISH, Message, Refusal

log = logging.getLogger("snailstone")

Result = TypeVar("Result")

MOST_MEMORY = 512  # MB, whatever the problem says: the host has the bot to run too


async def runnable(interaction: Interaction, added: Added, code: str = "", trusts_own: bool = True) -> Added:
    """Only languages that the host allows here are run, and nobody's code is held against itself."""

    def is_left_out(solution: Solution) -> bool:
        is_own = solution.user_id == interaction.user.id
        return is_own and (
            essence(solution.code) == essence(code) or not (trusts_own or solution.is_imported)
        )

    hunts, solutions = interaction.client.hunts, [each for each in added.solutions if not is_left_out(each)]
    needed = {each.source.language for each in solutions} | (
        {Language.PYTHON} if added.problem.generator else set()
    )
    allowed = [each for each in needed if await hunts.can_run(each, interaction.guild_id)]
    if added.problem.generator and Language.PYTHON not in allowed:
        raise Refusal("debug.unavailable", language=Language.PYTHON.label)
    problem = replace(added.problem, megabytes=min(added.problem.megabytes, MOST_MEMORY))
    return replace(added, problem=problem, solutions=solutions, languages=allowed)


async def hear(interaction: Interaction, added: Added, news: Kept | Dissent) -> None:
    """The member's own result doesn't depend on any of this."""
    store, who = interaction.client.store, member_of(interaction)
    try:
        if isinstance(news, Kept):
            await store.run(juries.keep, who, added.number, news.key, news.outcomes, now())
        elif await store.run(juries.note_dissent, who, added.number, news):
            await _offer(interaction, added, news)
    except StoreError as error:
        log_store_error(error)


async def _offer(interaction: Interaction, added: Added, dissent: Dissent) -> None:
    """A member who takes no DMs finds the button on their homework panel."""
    say = voice(interaction)
    see = button(say("button.see_dissent"), SeeDissent(problem=added.number), style=PRIMARY)
    reply = Reply(say("problem.outvoted", problem=title(added.problem.title)), [[see]])
    with suppress(*NETWORK_ERRORS):
        channel = await interaction.client.create_dm(discord.Object(dissent.user_id))
        await channel.send(**reply.payload())


async def errand(interaction: Interaction, added: Added, wanted: type[Result], asked: str = "") -> Result:
    """Runs the solutions on one input, or else the generator. It waits in the same line as a hunt."""
    hunts, why = interaction.client.hunts, Message("problem.no_result")
    if obstacle := hunts.obstacle(None, interaction.guild_id):
        raise Refusal(obstacle)
    added = await runnable(interaction, added)
    language = Language(next(iter(added.languages), Language.PYTHON))
    job = replace(hunts.job(language), problem=added.number, added=added, asked=asked)
    with hunts.place(interaction.user.id, interaction.id) as ticket:
        async with aclosing(hunts.run(ticket, job)) as stream:
            async for news in stream:
                if isinstance(news, wanted):
                    return news
                if isinstance(news, Kept):
                    await hear(interaction, added, news)
                elif isinstance(news, Bug):
                    log.error("A job failed:\n%s", news.trace)
                elif isinstance(news, Message):
                    why = for_members(news, language)
    raise Refusal(why.key, **why.values)


def for_members(why: Message, language: Language) -> Message:
    """Why a job couldn't start may name a path of the host."""
    if why.key.startswith("sandbox.") and why.key != "sandbox.busy":
        log.warning("A hunt couldn't start: %s", ENGLISH(why))
        return Message("debug.unavailable", language=language.label)
    return why
