"""Commands on simcord's page, as in Discord: typed out, and in Korean. It patches pinned internals."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from typing import Any
from unittest.mock import patch

from simcord import interactions
from simcord.backend.errors import SetupError
from simcord.preview import _actions, _commands

from core.text.language import Speaker

Spec = dict[str, Any]
_PATCHED = (
    (_commands, "_authorized_catalog"),
    (_actions, "_prepare_send_action"),
    (_actions, "_prepare_command_action"),
)


@contextmanager
def member_locales(locale_of: Callable[[int], str]) -> Iterator[None]:
    """Give simulated members a Discord language; simcord makes everyone en-US."""
    original = interactions.base_payload

    def localised(*args: Any, **kwargs: Any) -> Any:
        record, payload = original(*args, **kwargs)
        return record, payload | {"locale": locale_of(kwargs["user_id"])}

    with patch.object(interactions, "base_payload", localised):
        yield


def _local(spec: Spec, field: str, locale: str) -> str:
    return str((spec.get(f"{field}_localizations") or {}).get(locale, spec[field]))


def _names(spec: Spec) -> set[str]:
    return {name.lower() for name in (spec["name"], *(spec.get("name_localizations") or {}).values())}


def _specs_along(preview: Any, path: list[str]) -> list[Spec]:
    """The command and subcommand that these words name, in either language, as far as they do."""
    found: list[Spec] = []
    among = list(preview.env.backend.commands[None].values())
    for word in path:
        if not (spec := next((each for each in among if word.lower() in _names(each)), None)):
            break
        found.append(spec)
        among = [each for each in spec.get("options") or [] if each["type"] == 1]
    return found


def _translated(entry: Spec, specs: list[Spec], locale: str) -> Spec:
    options = [
        wire
        | {field: _local(spec, field, locale) for field in ("name", "description")}
        | {
            "choices": [
                {"name": _local(each, "name", locale), "value": each["value"]}
                for each in spec.get("choices") or []
            ]
        }
        for wire, spec in zip(entry["options"], specs[-1].get("options") or [], strict=True)
    ]
    invocation = " ".join(_local(each, "name", locale) for each in specs)
    return entry | {
        "invocation": invocation,
        "description": _local(specs[-1], "description", locale),
        "options": options,
    }


def _value(preview: Any, option: Spec, text: str) -> object:
    wanted = text.lower().lstrip("@#")
    for match in (str.__eq__, str.__contains__):
        for choice in option.get("choices") or []:
            if any(match(name, wanted) for name in (*_names(choice), str(choice["value"]))):
                return str(choice["value"])
    if option["type"] == 5:
        return wanted in ("true", "yes", "1", "참", "예")
    named = {6: preview.env.backend.users, 7: preview.env.backend.channels}.get(option["type"], {})
    return next((str(key) for key, each in named.items() if (each.name or "").lower() == wanted), text)


def _typed_command(preview: Any, text: str, say: Speaker) -> Spec:
    """`/snake example:3` as the request that the page's own picker would have sent."""
    specs = _specs_along(preview, text[1:].split())
    options = (specs[-1].get("options") or []) if specs else []
    if not specs or any(each["type"] == 1 for each in options):
        raise SetupError(say("demo.unknown"))
    by_name = {name: each for each in options for name in _names(each)}
    rest = "".join(text.split(None, len(specs))[len(specs) :])
    stray, *pairs = re.split(rf"(?:^|\s)({'|'.join(by_name)}):", rest)
    if stray.strip():
        raise SetupError(say("demo.unknown"))
    path = [each["name"] for each in specs]
    return {
        "command_id": str(specs[0]["id"]),
        "path": path,
        "schema_fingerprint": _commands.entry_for_leaf(specs[0], path, specs[-1])["schemaFingerprint"],
        "options": {
            name: _value(preview, by_name[name], value.strip())
            for name, value in zip(pairs[::2], pairs[1::2], strict=True)
        },
    }


@contextmanager
def commands_as_in_discord(say: Speaker, locale: str) -> Iterator[None]:
    """The picker speaks the member's language, and a command that is typed out in full runs."""
    catalog, send, run = (getattr(module, name) for module, name in _PATCHED)

    def localised(preview: Any, page: Any) -> Spec:
        found: Spec = catalog(preview, page)
        return found | {
            "entries": [
                _translated(each, _specs_along(preview, each["path"]), locale) for each in found["entries"]
            ]
        }

    def run_localised(preview: Any, page: Any, kind: str, body: Mapping[str, Any], actor: Any) -> Any:
        specs = _specs_along(preview, body.get("path") or [])
        english = {
            name: each["name"]
            for spec in specs[-1:]
            for each in spec.get("options") or []
            for name in _names(each)
        }
        options = {english.get(name, name): value for name, value in (body.get("options") or {}).items()}
        return run(
            preview,
            page,
            kind,
            {**body, "options": options, "focused": english.get(body.get("focused", ""))},
            actor,
        )

    def send_or_run(preview: Any, page: Any, body: Mapping[str, Any]) -> Any:
        text = str(body.get("content")).strip()
        if not text.startswith("/"):
            return send(preview, page, body)
        return run_localised(preview, page, "run_command", _typed_command(preview, text, say), page.viewer)

    with ExitStack() as patches:
        for (module, name), new in zip(_PATCHED, (localised, send_or_run, run_localised), strict=True):
            patches.enter_context(patch.object(module, name, new))
        yield
