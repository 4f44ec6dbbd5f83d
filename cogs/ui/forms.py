"""Forms that survive a restart, and that come back filled in after a refusal."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import discord

from cogs.ui.actions import Handler, action, require, resolve
from cogs.ui.context import Interaction, now, server_id, voice
from cogs.ui.errors import refusal_text
from cogs.ui.replies import PRIMARY, Reply, button, custom_id, send
from core.store import inputs
from core.store.database import StoreError
from core.text.language import Refusal

SHORT, LONG, FILE = "short", "long", "file"


@dataclass(frozen=True)
class Field:
    name: str
    kind: str = SHORT
    required: bool = True


@dataclass(frozen=True)
class Entries:
    texts: dict[str, str]
    files: dict[str, discord.Attachment]

    def text(self, name: str) -> str:
        return self.texts.get(name, "")


FORMS: dict[str, tuple[Field, ...]] = {}


def form(name: str, *fields: Field) -> Callable[[Handler], Handler]:
    """Register `handler(interaction, *arguments, entries)`. Its words are the messages `form.NAME.*`."""
    FORMS[name] = fields
    return action(f"form.{name}")


async def open_form(
    interaction: Interaction, name: str, *args: str | int, texts: dict[str, str] | None = None
) -> None:
    say = voice(interaction)
    modal = discord.ui.Modal(title=say(f"form.{name}.title"), custom_id=custom_id(f"form.{name}", *args))
    for field in FORMS[name]:
        label, _, note = say(f"form.{name}.{field.name}").partition(": ")
        control: discord.ui.Item[Any]
        if field.kind == FILE:
            control = discord.ui.FileUpload(custom_id=field.name, required=field.required)
        else:
            control = discord.ui.TextInput(
                custom_id=field.name,
                style=discord.TextStyle.paragraph if field.kind == LONG else discord.TextStyle.short,
                required=field.required,
                default=(texts or {}).get(field.name) or None,
                max_length=4000 if field.kind == LONG else 100,
            )
        modal.add_item(discord.ui.Label(text=label, description=note or None, component=control))
    modal.stop()  # as with views: routed by custom_id, so an abandoned form costs nothing
    await interaction.response.send_modal(modal)


async def dispatch(interaction: Interaction) -> None:
    """Run the action behind a click or a submitted form."""
    data: dict[str, Any] = dict(interaction.data or {})
    handler, args = resolve(data["custom_id"])
    is_form = interaction.type is discord.InteractionType.modal_submit
    require(is_form == data["custom_id"].startswith("form."))
    if not is_form:
        await handler(interaction, *args)
        return
    entries = _entries(interaction, data)
    try:
        await handler(interaction, *args, entries=entries)
    except Refusal as refusal:
        await refuse_with_draft(interaction, refusal, data["custom_id"], entries.texts)


async def refuse_with_draft(
    interaction: Interaction, refusal: Refusal, form_id: str, texts: dict[str, str]
) -> None:
    """Say what is wrong, with a button that reopens the form as it was filled in."""
    if isinstance(refusal, StoreError) or not 0 < max(map(len, texts.values()), default=0) <= 4000:
        raise refusal
    try:
        await interaction.client.store.run(
            inputs.save_draft,
            interaction.id,
            server_id(interaction),
            interaction.user.id,
            form_id,
            texts,
            now(),
        )
    except StoreError:
        raise refusal from None
    say = voice(interaction)
    fix = button(say("button.fix"), "draft", interaction.id, style=PRIMARY)
    await send(interaction, Reply(refusal_text(refusal, say), [[fix]]), private=True)


@action("draft")
async def reopen(interaction: Interaction, draft_id: int) -> None:
    form_id, texts = await interaction.client.store.run(inputs.load_draft, draft_id, interaction.user.id)
    name, *args = form_id.removeprefix("form.").split(":")
    await open_form(interaction, name, *args, texts=texts)


def _entries(interaction: Interaction, data: dict[str, Any]) -> Entries:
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
