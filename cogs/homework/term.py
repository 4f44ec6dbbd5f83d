"""A channel's whole term: the table, which shows no more than its cards did, and the leader's CSV."""

from dataclasses import replace

import discord

from cogs.homework.actions import ExportTerm, OnTerm, ShowTerm
from cogs.runtime.clock import now
from cogs.ui import heavy
from cogs.ui.context import Interaction, is_moderator, server_id, voice
from cogs.ui.heavy import Answer, Work
from cogs.ui.replies import PRIMARY, Reply, aside, button, page_buttons
from core.homework import term as words
from core.homework.export import term_csv
from core.homework.term import Term
from core.store import dailies, terms
from core.text.language import Refusal
from core.text.markup import quote


async def _load(interaction: Interaction, click: OnTerm, answer: Answer) -> tuple[Term, set[int]]:
    """With the homework that this member leads."""
    loading = interaction.client.store.run(
        terms.of_channel, server_id(interaction), click.channel_id, click.last
    )
    term = await heavy.wait_for(interaction, answer, loading)
    if not term.sheets:
        raise Refusal("term.none")
    who = interaction.user.id, is_moderator(interaction)
    return term, {each.id for each in term.homework if each.is_led_by(*who)}


async def show(interaction: Interaction, click: ShowTerm) -> None:
    say, in_place = voice(interaction), click.page >= 0
    term, led = await _load(interaction, click, Answer.IN_PLACE if in_place else Answer.PRIVATE)
    page = min(max(0, click.page), term.pages - 1)
    row = page_buttons(say, page, term.pages, lambda to: replace(click, page=to))
    if led:
        export = ExportTerm(channel_id=click.channel_id, last=click.last)
        row.append(button(say("button.export_term"), export, style=PRIMARY))
    key = discord.Embed(description=words.key(term, now(), say))
    await aside(interaction, Reply(words.table(term, page, say), [row], [key]), in_place)


async def export(interaction: Interaction, click: ExportTerm) -> None:
    say = voice(interaction)
    term, led = await _load(interaction, click, Answer.PRIVATE)
    if not led:
        raise Refusal("homework.not_yours")
    schedule = await interaction.client.store.run(dailies.schedule, server_id(interaction))
    first, last = (schedule.day(each.due) for each in (term.homework[0], term.homework[-1]))
    making = Work(
        f"term-{first}-{last}.csv",
        say("button.export_term"),
        lambda: term_csv(term, schedule.zone, say, led),
    )
    key = "homework.exported" if len(led) == len(term.sheets) else "term.exported_partly"
    await heavy.attach(interaction, say(key, zone=quote(schedule.zone)), making)
