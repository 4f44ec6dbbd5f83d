"""The JSON that Discord sends, cut down to what discord.py reads."""

APP, GUILD, CHANNEL = 900, 1 << 22, 800
EVERYTHING = str((1 << 50) - 1)
STAMP = "2026-01-01T00:00:00+00:00"


def user(user_id):
    return {"id": str(user_id), "username": f"member{user_id}", "discriminator": "0", "avatar": None}


def member(user_id):
    quiet = {"deaf": False, "mute": False, "flags": 0}
    return {"user": user(user_id), "roles": [], "joined_at": STAMP, "permissions": EVERYTHING, **quiet}


def channel():
    return {"id": str(CHANNEL), "type": 0, "name": "study", "position": 0, "permission_overwrites": []}


def guild():
    everyone = {"id": str(GUILD), "name": "@everyone", "permissions": EVERYTHING, "position": 0}
    people = {"members": [member(APP)], "member_count": 1, "owner_id": "1"}
    return {"id": str(GUILD), "name": "Study", "roles": [everyone], "channels": [channel()], **people}


def application():
    flags = {"bot_public": True, "bot_require_code_grant": False, "verify_key": "", "flags": 0}
    return {"id": str(APP), "name": "Snailstone", "description": "", "icon": None, "owner": user(1), **flags}


def message(message_id):
    empty = {key: [] for key in ("attachments", "embeds", "mentions", "mention_roles", "components")}
    flags = {"tts": False, "mention_everyone": False, "pinned": False, "type": 0, "flags": 0}
    times = {"timestamp": STAMP, "edited_timestamp": None}
    ids = {"id": str(message_id), "channel_id": str(CHANNEL)}
    return {**ids, "author": user(APP), "content": "", **empty, **flags, **times}


def interaction(interaction_id, kind, user_id, data):
    return {
        "id": str(interaction_id),
        "application_id": str(APP),
        "type": kind,
        "token": f"token{interaction_id}",
        "version": 1,
        "data": data,
        "guild_id": str(GUILD),
        "channel": channel(),
        "member": member(user_id),
        "locale": "en-US",
        "app_permissions": EVERYTHING,
        "attachment_size_limit": 10 << 20,
        "authorizing_integration_owners": {"0": str(GUILD)},
        "context": 0,
    }


def command(path, options):
    """A dict among the options is an attachment."""
    name, *subcommand = path.split()
    kinds = {str: 3, int: 4, bool: 5, dict: 11}
    files = {value["id"]: value for value in options.values() if isinstance(value, dict)}
    listed = [
        {"name": key, "type": kinds[type(value)], "value": value["id"] if isinstance(value, dict) else value}
        for key, value in options.items()
    ]
    if subcommand:
        listed = [{"name": subcommand[0], "type": 1, "options": listed}]
    return {"id": "1", "name": name, "type": 1, "options": listed, "resolved": {"attachments": files}}


def form(custom_id, texts):
    fields = [{"type": 4, "custom_id": name, "value": text} for name, text in texts.items()]
    return {"custom_id": custom_id, "components": [{"type": 18, "component": field} for field in fields]}
