"""Discord's limits that simcord doesn't enforce. Both simulators pass every payload through here."""

import re

EMOJI = re.compile(
    "[0-9]\ufe0f\u20e3|[\u2190-\u2bff\u2139]\ufe0f|[\U0001f000-\U0001faff✅❌⬜⬛⭐⏰⏳➕⚪❓]"
)
MARKUP = re.compile(r"\*\*.+?\*\*|`[^`]+`|\|\|.+?\|\||<[@#t][^>]*>|https?://\S+|^-# |^#+ |^> ", re.MULTILINE)
BLOCK = re.compile(r"```\n(.*?)\n```", re.DOTALL)
SOURCE = re.compile(r"```\w+\n.*?\n```", re.DOTALL)  # a member's code, which is never folded to fit
PHONE = 26  # columns of a code block
NAME = re.compile(r"[-_\w]{1,32}")


def check_text(text, limit=2000):
    assert len(text) <= limit, f"{len(text)} characters"
    text = SOURCE.sub("```\n \n```", text)
    blocks, prose = BLOCK.findall(text), BLOCK.sub("", text)
    nodes = len(blocks) + len(EMOJI.findall(prose)) + len(MARKUP.findall(prose))
    assert nodes <= 199, f"{nodes} markup nodes"
    assert "```" not in prose, "an open code block"
    assert not re.search("[➡⬅⬆⬇▶◀⏮⏭](?!\ufe0f)", prose), "an arrow without U+FE0F"
    assert not re.search(r"\{\w+\}|Message\(", prose), "an unfilled message"
    for line in prose.splitlines():
        if not EMOJI.sub("", line).strip():
            assert len(EMOJI.findall(line)) <= 10, f"an emoji row too wide for a phone: {line}"
    for line in "\n".join(blocks).splitlines():
        assert len(line.replace("\u200b", "")) <= PHONE, f"a code line too wide for a phone: {line}"
        assert not EMOJI.search(line), "emoji in a code block"


def check_message(data):
    check_text(data.get("content") or "")
    embeds = data.get("embeds") or []
    for embed in embeds:
        check_text(embed.get("description", ""), 4096)
    assert sum(len(embed.get("description", "") + embed.get("title", "")) for embed in embeds) <= 6000
    rows = [row["components"] for row in data.get("components") or []]
    buttons = [button for row in rows for button in row]
    assert len(rows) <= 5 and all(1 <= len(row) <= 5 for row in rows)
    assert all(
        1 <= len(button.get("label") or button["placeholder"]) <= 80 and len(button["custom_id"]) <= 100
        for button in buttons
    )
    assert len({button["custom_id"] for button in buttons}) == len(buttons)
    for options in (button["options"] for button in buttons if button["type"] == 3):
        assert 1 <= len({each["value"] for each in options}) == len(options) <= 25
        assert all(1 <= len(each["label"]) <= 100 and len(each["value"]) <= 100 for each in options)
    files = data.get("attachments") or []
    assert len(files) <= 10 and all(1 <= len(file["description"]) <= 1024 for file in files)
    if data.get("content"):
        assert data["allowed_mentions"]["parse"] == [] and not data["allowed_mentions"].get("roles")


def check_form(data):
    assert len(data["title"]) <= 45 and len(data["custom_id"]) <= 100 and 1 <= len(data["components"]) <= 5
    for label in data["components"]:
        if "content" in label:
            check_text(label["content"], 4000)
            continue
        assert len(label["label"]) <= 45 and len(label.get("description") or "") <= 100
        assert len(label["component"].get("value") or "") <= 4000


def check_commands(specs):
    """Commands, or the options of one."""
    specs = [
        spec for spec in specs if spec.get("description") or len(spec["name"]) > 32
    ]  # not message commands
    korean = [spec["name_localizations"]["ko"] for spec in specs]
    assert len(specs) <= 25 and len(set(korean)) == len(specs)
    for spec, korean_name in zip(specs, korean, strict=True):
        for name in (spec["name"], korean_name):
            assert NAME.fullmatch(name) and name == name.lower(), name
        for description in (spec["description"], spec["description_localizations"]["ko"]):
            assert 2 <= len(description) <= 100, description
        assert re.search("[가-힣]", korean_name) and re.search(
            "[가-힣]", spec["description_localizations"]["ko"]
        )
        choices = spec.get("choices") or []
        assert len(choices) <= 25
        assert all(
            len(each["name"]) <= 100 and len(each["name_localizations"]["ko"]) <= 100 for each in choices
        )
        check_commands(spec.get("options") or [])


def check_request(path, body):
    if path.endswith("/commands") and body is not None:
        check_commands(body)
    elif path.endswith("/callback"):
        (check_form if body["type"] == 9 else check_message)(body.get("data") or {})
    elif body and ("/webhooks/" in path or "/messages" in path):
        check_message(body)
