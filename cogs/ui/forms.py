"""Forms that survive a restart, and that come back filled in after a refusal."""

from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

import discord

from cogs.runtime.action import Action, Box, Field, Form
from cogs.runtime.clock import now
from cogs.ui.context import Interaction, server_id, voice
from cogs.ui.errors import refusal_text
from cogs.ui.replies import PRIMARY, Button, Reply, button, send
from core.store import inputs
from core.store.database import StoreError
from core.text.language import Message, Refusal

LONGEST_TEXT, LONGEST_LINE = 4000, 100


class Reopen(Action, verb="draft"):
    draft_id: int


@dataclass(frozen=True)
class Entries:
    texts: dict[str, str]
    files: dict[str, discord.Attachment]

    def text(self, name: str) -> str:
        return self.texts.get(name, "")


class Unread(Refusal):
    """A refusal that knows better than the form what to put back into a field: a file's text, say."""

    def __init__(self, why: Message, texts: dict[str, str]) -> None:
        super().__init__(why.key, **why.values)
        self.texts = texts


def _longest(field: Field) -> int:
    return field.longest or (LONGEST_TEXT if field.box is Box.LONG else LONGEST_LINE)


async def open_form(
    interaction: Interaction, form: Form, texts: Mapping[str, str] | None = None, above: str = ""
) -> None:
    say = voice(interaction)
    # A phone shows a form with the text that it first saw under that id, so each opening has its own.
    modal = discord.ui.Modal(title=say(f"{form.verb}.title"), custom_id=f"{form.id}~{interaction.id:x}")
    if above:
        modal.add_item(discord.ui.TextDisplay(above))
    for field in form.fields:
        label, _, note = say(f"{form.verb}.{field.name}").partition(": ")
        control: discord.ui.Item[Any]
        if field.box is Box.FILE:
            control = discord.ui.FileUpload(custom_id=field.name, required=field.required)
        else:
            control = discord.ui.TextInput(
                custom_id=field.name,
                style=discord.TextStyle.paragraph if field.box is Box.LONG else discord.TextStyle.short,
                required=field.required,
                default=(texts or {}).get(field.name, "")[: _longest(field)] or None,
                max_length=_longest(field),
            )
        modal.add_item(discord.ui.Label(text=label, description=note or None, component=control))
    modal.stop()  # as with views: routed by custom_id, so an abandoned form costs nothing
    await interaction.response.send_modal(modal)


@asynccontextmanager
async def kept_for_fixing(
    interaction: Interaction, form: Form, texts: Mapping[str, str]
) -> AsyncIterator[None]:
    """Answer a refusal with a button that opens the form, filled in with what was refused."""
    try:
        yield
    except StoreError:
        raise
    except Refusal as refusal:
        offered = [*texts.items(), *(refusal.texts.items() if isinstance(refusal, Unread) else ())]
        draft = {name: text for name, text in offered if 0 < len(text) <= LONGEST_TEXT}
        if not draft:
            raise
        try:
            fix = (await keep_draft(interaction, form, draft))._replace(style=PRIMARY)
        except StoreError:
            raise refusal from None
        await send(interaction, Reply(refusal_text(refusal, voice(interaction)), [[fix]]), private=True)


async def keep_draft(interaction: Interaction, form: Form, texts: dict[str, str]) -> Button:
    """Under the interaction's ID. The button opens the form with these texts."""
    owner = server_id(interaction), interaction.user.id
    await interaction.client.store.run(inputs.save_draft, interaction.id, *owner, form.id, texts, now())
    return button(voice(interaction)("button.fix"), Reopen(draft_id=interaction.id))


def read_entries(interaction: Interaction, data: dict[str, Any]) -> Entries:
    def controls(components: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
        for each in components:
            yield each.get("component", each)
            yield from controls(each.get("components", []))

    uploads = data.get("resolved", {}).get("attachments", {})
    entries = Entries({}, {})
    for control in controls(data.get("components", [])):
        if control.get("value"):
            entries.texts[control["custom_id"]] = control["value"]
        for upload_id in control.get("values") or []:
            entries.files[control["custom_id"]] = discord.Attachment(
                data=uploads[upload_id], state=interaction._state
            )
    return entries
