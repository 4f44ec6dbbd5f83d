"""The problem that a member means: one of ours or one of their server's, by number, title or link."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from discord.app_commands import Choice

from cogs.runtime.clock import now
from cogs.ui.context import Interaction, is_moderator, server_id, voice
from core.added.files import checked
from core.added.identity import identity, named, squeezed
from core.added.problem import AddedProblem, is_added
from core.model.problem import Problem
from core.problems import PROBLEMS, find_problem
from core.store import problems
from core.store.database import StoreError
from core.store.problems import Listed, Member
from core.text.language import ENGLISH, KOREAN, Refusal
from core.text.markup import quote, shorten

MOST_CHOICES = 25


def member_of(interaction: Interaction) -> Member:
    guild_id, user = server_id(interaction), interaction.user
    return Member(guild_id, user.id, user.display_name, bool(guild_id) and is_moderator(interaction))


def known_number(number: int) -> int:
    """Whether a group's problem is still there shows when it is loaded."""
    return number if is_added(number) else find_problem(str(number)).number


def _spellings(problem: Problem[Any]) -> Iterator[str]:
    yield from problem.names
    for say in (ENGLISH, KOREAN):
        yield say(problem.title)
        yield say(problem.key("name")) if problem.names else ""


def ours_called(title: str, link: str = "") -> Problem[Any] | None:
    wanted = identity(title, link)
    if wanted.address:
        return next((each for each in PROBLEMS if str(each.number) == wanted.number), None)
    with suppress(Refusal):
        return find_problem(title)
    return next(
        (each for each in PROBLEMS if any(identity(name).is_same(wanted) for name in _spellings(each))), None
    )


async def saved_problem(interaction: Interaction, text: str) -> Listed | None:
    """A suggestion's value is the problem's ID."""
    wanted = identity(*named(text))
    found = await interaction.client.store.run(problems.listed, member_of(interaction))
    return next(
        (
            each
            for each in found
            if each.saved
            and (
                str(each.id) == text or each.is_called(wanted) or squeezed(each.full_title) == squeezed(text)
            )
        ),
        None,
    )


async def meant(interaction: Interaction, text: str) -> Problem[Any] | Listed:
    """A name that nobody knows gives an empty problem, for the member to fill in."""
    title, link = named(text)
    if found := ours_called(title, link) or await saved_problem(interaction, text):
        return found
    if text.isdecimal() and is_added(int(text[:30])):
        raise Refusal("problem.gone")
    try:
        empty = checked(AddedProblem(shorten(title, 100), link))
    except Refusal:
        raise Refusal("problem.unknown", found=quote(text)) from None
    where = member_of(interaction), interaction.id
    return await interaction.client.store.run(problems.named, *where, empty.title, empty.link, now())


async def suggest_added(interaction: Interaction, typed: str) -> list[Choice[str]]:
    try:
        found = await interaction.client.store.run(problems.listed, member_of(interaction))
    except StoreError:
        return []
    wanted = identity(*named(typed))
    return [
        Choice(name=shorten(each.full_title, 100), value=str(each.id))
        for each in found
        if each.saved and (squeezed(typed) in squeezed(each.full_title) or each.is_called(wanted))
    ][:MOST_CHOICES]


async def suggest(interaction: Interaction, typed: str) -> list[Choice[str]]:
    """The server's come first, but leave room for ours."""
    say, exact = voice(interaction), ours_called(*named(typed))
    ours = [
        Choice(name=say(each.title), value=each.choice)
        for each in sorted(PROBLEMS, key=lambda each: (each is not exact, not each.names))
        if each is exact or any(squeezed(typed) in squeezed(name) for name in _spellings(each))
    ]
    added = (await suggest_added(interaction, typed))[: MOST_CHOICES - min(len(ours), 12)]
    return ([*ours, *added] if exact else [*added, *ours])[:MOST_CHOICES]
