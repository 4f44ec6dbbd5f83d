"""A member's whole program, for others to read. It is never folded, so that its lines stay its lines."""

from cogs.findings.cards import source_file
from cogs.ui.context import Interaction, may_attach, voice
from cogs.ui.replies import File, Reply
from core.sandbox.languages import Language, Source
from core.text.markup import lines, source_blocks

ROOM = 1500  # characters of a message, less a heading and a note


def listing(interaction: Interaction, heading: str, language: str, source: str, most: int = 1) -> list[Reply]:
    """At most so many messages. The last has the file, and says so if the rest is only there."""
    say, known = voice(interaction), Language(language) if language else None
    blocks = source_blocks(source, known.profile.names[0] if known else "txt", ROOM)
    file = (
        source_file(Source(known, source), say)
        if known
        else File("code.txt", say("listing.alt"), source.encode())
    )
    texts, files = [lines(heading, blocks[0]), *blocks[1:most]], [file] * may_attach(interaction)
    rest = say("listing.in_file" if files else "listing.cut") if len(blocks) > most else ""
    return [*map(Reply, texts[:-1]), Reply(lines(texts[-1], rest), files=files)]
