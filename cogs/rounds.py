"""/round, and the buttons on its card and on a daily question."""

import asyncio
from sqlite3 import Connection

from cogs.ui import quiz
from cogs.ui.actions import action
from cogs.ui.client import Snailstone
from cogs.ui.context import Interaction, now, require_permissions, require_server, server_id, voice
from cogs.ui.replies import Reply, in_private, page_buttons, send, show_privately, update
from cogs.ui.round_card import round_card
from cogs.ui.slash import slash
from core.practice import cards
from core.practice.choose import Wish, for_round
from core.practice.grade import Attempt
from core.practice.kind import LEVELS
from core.practice.rounds import Round, Standings
from core.problems import TOPICS
from core.store import questions as stored
from core.store import rounds
from core.text.language import Refusal
from core.text.markup import lines

MAX_QUESTIONS, MAX_MINUTES = 20, 7 * 24 * 60


@slash("round", problem=TOPICS, level=LEVELS)
async def start(
    interaction: Interaction,
    problem: str | None = None,
    level: int | None = None,
    questions: int = 5,
    minutes: int = 15,
) -> None:
    guild_id, store = require_server(interaction), interaction.client.store
    if not 1 <= questions <= MAX_QUESTIONS:
        raise Refusal("round.bad_count", found=questions, most=MAX_QUESTIONS)
    if not 1 <= minutes <= MAX_MINUTES:
        raise Refusal("round.bad_minutes", found=minutes, most=MAX_MINUTES)
    # The card is edited long after this interaction's token has expired, so as a channel message.
    channel_id = interaction.channel_id or 0
    require_permissions(interaction.app_permissions, channel_id, "view_channel", "embed_links")
    used = await store.run(rounds.recent_fingerprints, guild_id, now())
    chosen = await asyncio.to_thread(
        for_round, Wish(problem or "", level or 0), questions, used, interaction.client.rng
    )
    new = Round(
        interaction.id,
        guild_id,
        channel_id,
        interaction.user.id,
        voice(interaction).language,
        now() + 60 * minutes,
    )
    standings = await store.run(rounds.create, new, chosen, now())
    await store.run(
        rounds.note_message, new.id, await send(interaction, round_card(standings), private=False)
    )
    interaction.client.dispatch("rounds_changed")


@action("round.join")
async def join(interaction: Interaction, round_id: int) -> None:
    """The member's first unanswered question."""
    say, user, guild_id, at = voice(interaction), interaction.user, server_id(interaction), now()
    card = None if in_private(interaction) else interaction.message

    def enter(db: Connection) -> tuple[Round, list[stored.Asked]]:
        found = rounds.load(db, round_id, guild_id)
        if card and found.message_id is None:  # the bot stopped between posting the card and noting it
            rounds.published(db, found, card.id)
        if found.is_open(at):
            rounds.join(db, found, user.id, user.display_name, at)
        return found, stored.of_round(db, round_id, guild_id, user.id)

    found, asked = await interaction.client.store.run(enter)
    interaction.client.dispatch("rounds_changed")
    waiting = [each for each in asked if each.attempt is None]
    if not found.is_open(at):
        await (finish(interaction, round_id) if card and not found.day else review(interaction, round_id))
    elif waiting or found.day:
        await show_privately(interaction, quiz.pose((waiting or asked)[0], say))
    else:
        marks = ["✅" if each.attempt and each.attempt.correct else "❌" for each in asked]
        done = say("round.done", correct=marks.count("✅"), total=len(asked), deadline=found.deadline)
        await show_privately(interaction, Reply(lines(done, "".join(marks[:10]), "".join(marks[10:]))))


@action("round.end")
async def finish(interaction: Interaction, round_id: int) -> None:
    """End the round, or bring the card of one that is over up to date."""
    may, guild_id, at = interaction.permissions, server_id(interaction), now()
    moderator = may.administrator or may.manage_guild or may.manage_messages or may.moderate_members

    def close(db: Connection) -> Standings:
        found = rounds.load(db, round_id, guild_id)
        if found.day or (found.is_open(at) and not moderator and found.starter_id != interaction.user.id):
            raise Refusal("round.not_yours")
        return rounds.standings(db, rounds.close(db, found, at))

    standings = await interaction.client.store.run(close)
    interaction.client.dispatch("rounds_changed")
    await update(interaction, round_card(standings))


@action("round.review")
async def review(interaction: Interaction, round_id: int, page: int = 0) -> None:
    say = voice(interaction)
    every = await interaction.client.store.run(
        stored.of_round, round_id, server_id(interaction), interaction.user.id
    )
    asked = every[min(page, len(every) - 1)]
    if asked.round is None or asked.round.is_open(now()):
        raise Refusal("round.still_open")
    question = asked.question
    heading = say(
        "round.review", number=asked.position + 1, total=asked.total, title=cards.title(question, say)
    )
    text = cards.verdict(question, asked.attempt or Attempt(None, correct=False), say)
    pages = page_buttons(say, asked.position, asked.total, "round.review", round_id)
    await show_privately(interaction, Reply(lines(heading, text), [pages]))


async def setup(bot: Snailstone) -> None:
    bot.tree.add_command(start)
