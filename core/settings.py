"""Settings from the environment and `.env`."""

import io
import os
from dataclasses import dataclass, field
from pathlib import Path

from dotenv import dotenv_values

from core.text.decode import decode, tidy
from core.text.language import Refusal

NAMES = ("DISCORD_TOKEN", "GUILD_ID", "DATABASE_PATH", "LOG_LEVEL")
LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")


@dataclass(frozen=True)
class Settings:
    token: str = field(default="", repr=False)
    guild_id: int | None = None
    database: Path = Path("snailstone.db")
    log_level: str = "INFO"


def load_settings() -> Settings:
    """Read `.env` here; the environment wins. No refusal repeats a value: it may be the token."""
    found = _read_file(Path.cwd() / ".env") | {
        name: os.environ[name] for name in NAMES if os.environ.get(name)
    }
    token, guild, database, level = (found.get(name, "").strip(" \t\r\n\"'“”‘’") for name in NAMES)
    token = token.removeprefix("Bot ")
    if not all("!" <= character <= "~" for character in token):
        raise Refusal("settings.odd_token")
    if guild and not (guild.isascii() and guild.isdigit() and len(guild) < 20):
        raise Refusal("settings.guild_id")
    if level and level.upper() not in LOG_LEVELS:
        raise Refusal("settings.log_level", levels=", ".join(LOG_LEVELS))
    if not database.isprintable():
        raise Refusal("settings.backslash")
    try:
        path = Path(database).expanduser() if database else Settings.database
    except RuntimeError:
        raise Refusal("settings.no_home") from None
    return Settings(token, int(guild) if guild else None, path, level.upper() or Settings.log_level)


def _read_file(path: Path) -> dict[str, str]:
    if not path.is_file():
        if path.with_name(".env.txt").is_file() and not os.environ.get("DISCORD_TOKEN"):
            raise Refusal("settings.notepad")
        return {}
    try:
        # Notepad and PowerShell write marks and UTF-16, which dotenv alone would misread.
        text = tidy(decode(path.read_bytes()))
    except (OSError, Refusal) as error:
        raise Refusal("settings.unreadable", path=path) from error
    return {name.upper(): value or "" for name, value in dotenv_values(stream=io.StringIO(text)).items()}
