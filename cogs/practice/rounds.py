"""/round, and the buttons on its card and on a daily question."""

from dataclasses import replace
from functools import partial

from discord.app_commands import Range

from cogs.practice import question_card
from cogs.practice.actions import EndRound, JoinRound, ReviewRound, StartRound
from cogs.practice.round_card import round_card
from cogs.runtime.action import require
from cogs.runtime.bot import Bot
from cogs.runtime.clock import now
from cogs.ui import heavy
from cogs.ui.cog import Cog, action
from cogs.ui.confirm import confirmation
from cogs.ui.context import Interaction, is_moderator, require_posting, require_server, server_id, voice
from cogs.ui.deadline import accept_reading, ask_which, read_deadline
from cogs.ui.heavy import Answer
from cogs.ui.replies import Reply, in_private, page_buttons, send, show_privately, update
from cogs.ui.slash import TOPIC_CHOICES, in_servers, slash
from core.practice import cards
from core.practice.choose import Wish, for_round
from core.practice.deadline import Ambiguous
from core.practice.grade import Attempt
from core.practice.rounds import LONG, Round
from core.store import dailies, rounds
from core.store import questions as stored
from core.teaching.question_kind import LEVELS
from core.text.language import Refusal
from core.text.markup import lines

MAX_QUESTIONS, MAX_MINUTES = 20, 7 * 24 * 60


class Rounds(Cog):
    @in_servers
    @slash("round", problem=TOPIC_CHOICES, level=LEVELS)
    async def start(
        self,
        interaction: Interaction,
        problem: str | None = None,
        level: int | None = None,
        questions: Range[int, 1, MAX_QUESTIONS] = 5,
        minutes: Range[int, 1, MAX_MINUTES] | None = None,
        due: str | None = None,
    ) -> None:
        require_server(interaction)
        require_posting(interaction)
        if minutes and due:
            raise Refusal("round.both_limits")

        def until(deadline: int) -> StartRound:
            return StartRound(
                round_id=interaction.id,
                deadline=deadline,
                questions=questions,
                level=level or 0,
                problem=problem or "",
            )

        try:
            deadline = await read_deadline(interaction, due) if due else now() + 60 * (minutes or 15)
        except Ambiguous as doubt:
            await ask_which(interaction, doubt, until)
        else:
            await self.open(interaction, until(deadline))

    @action
    async def start_by(self, interaction: Interaction, click: StartRound) -> None:
        is_offered = click.problem in ("", *TOPIC_CHOICES) and click.level in (0, *LEVELS)
        require(is_offered and 1 <= click.questions <= MAX_QUESTIONS)
        await accept_reading(interaction, click.deadline)
        await self.open(interaction, click)

    async def open(self, interaction: Interaction, asked: StartRound) -> None:
        guild_id, channel_id, deadline = (
            require_server(interaction),
            require_posting(interaction),
            asked.deadline,
        )
        used = await self.store.run(rounds.recent_fingerprints, guild_id, now())
        topics = await self.store.run(dailies.topics, guild_id)
        choosing = partial(
            for_round, Wish(asked.problem, asked.level), asked.questions, used, self.bot.rng, topics
        )
        chosen = await heavy.quick(interaction, Answer.PUBLIC, choosing)
        language, is_long = voice(interaction).language, deadline - now() > LONG
        new = Round(
            asked.round_id, guild_id, channel_id, interaction.user.id, language, deadline, announce=is_long
        )
        standings = await self.store.run(rounds.create, new, chosen, now())
        message_id = await send(interaction, round_card(standings), private=False)
        await self.store.run(rounds.note_message, new.id, message_id)
        self.bot.dispatch("rounds_changed")

    @action
    async def join(self, interaction: Interaction, click: JoinRound) -> None:
        """The member's first unanswered question."""
        say, user, at = voice(interaction), interaction.user, now()
        card_id = interaction.message.id if interaction.message and not in_private(interaction) else None
        found, asked = await self.store.run(
            stored.enter, click.round_id, server_id(interaction), user.id, user.display_name, card_id, at
        )
        self.bot.dispatch("rounds_changed")
        waiting = [each for each in asked if each.attempt is None]
        if not found.is_open(at) and card_id and not found.day:
            await self.finish(interaction, EndRound(round_id=found.id))
        elif not found.is_open(at):
            await self.review(interaction, ReviewRound(round_id=found.id))
        elif waiting or found.day:
            await show_privately(interaction, question_card.pose((waiting or asked)[0], say))
        else:
            marks = ["✅" if each.attempt and each.attempt.correct else "❌" for each in asked]
            done = say("round.done", correct=marks.count("✅"), total=len(asked), deadline=found.deadline)
            await show_privately(interaction, Reply(lines(done, "".join(marks[:10]), "".join(marks[10:]))))

    @action
    async def finish(self, interaction: Interaction, click: EndRound) -> None:
        """End the round, or bring the card of one that is over up to date."""
        say, guild_id, who = (
            voice(interaction),
            server_id(interaction),
            (interaction.user.id, is_moderator(interaction)),
        )
        standings = await self.store.run(rounds.load_standings, click.round_id, guild_id)
        cuts_short = standings.round.is_open(now()) and standings.unfinished
        if cuts_short and standings.round.may_be_ended_by(*who, now()) and not click.confirmed:
            question = say("round.confirm_end", count=standings.unfinished)
            asking = confirmation(question, say("button.end_anyway"), replace(click, confirmed=True))
            await send(interaction, asking, private=True)
            return
        standings = await self.store.run(rounds.end, click.round_id, guild_id, *who, now())
        self.bot.dispatch("rounds_changed")
        await update(interaction, Reply(say("round.ended")) if click.confirmed else round_card(standings))

    @action
    async def review(self, interaction: Interaction, click: ReviewRound) -> None:
        say = voice(interaction)
        every = await self.store.run(
            stored.of_round, click.round_id, server_id(interaction), interaction.user.id
        )
        asked = every[min(click.page, len(every) - 1)]
        if asked.round is None or asked.round.is_open(now()):
            raise Refusal("round.still_open")
        question = asked.question
        heading = say(
            "round.review", number=asked.position + 1, total=asked.total, title=cards.title(question, say)
        )
        text = cards.verdict(question, asked.attempt or Attempt(None, correct=False), say)
        pages = page_buttons(say, asked.position, asked.total, lambda to: replace(click, page=to))
        await show_privately(interaction, Reply(lines(heading, text), [pages]))


async def setup(bot: Bot) -> None:
    await bot.add_cog(Rounds(bot))
