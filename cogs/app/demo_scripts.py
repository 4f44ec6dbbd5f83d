"""Changes to the scripts of simcord's page, which make it act more like Discord."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple
from unittest.mock import patch

from simcord.preview import _server

__all__: list[str] = []


class Insertion(NamedTuple):
    file: str
    before: str  # text that stands once in the pinned file
    script: str


INSERTIONS = (
    # The latest reply is in view, also when a progress line is edited into a finding.
    Insertion(
        "timeline.js",
        "if ((snapshot.history?.hasAfter || hasNewTail)",
        """const tail = snapshot.messages[ids.at(-1)]?.content;
        if (hasNewTail || tail !== state.tail)
          state.scrollIntent = { policy: "target", targetId: ids.at(-1) };
        state.tail = tail;""",
    ),
    # A typed command that needs no option runs on the first Enter, even before the list has loaded.
    Insertion(
        "commands.js",
        '    if (mode === "browsing") {\n      if (["ArrowDown"',
        """const typed = catalog?.entries?.find((each) => `/${each.invocation}` === input.value.trim());
        const isWhole = !matches.length || typed?.options.every((each) => !each.required);
        if (event.key === "Enter" && mode === "browsing" && isWhole) return closeBrowse(), false;""",
    ),
    # One that is picked from the list offers its options with none chosen, or each Enter would add one.
    Insertion("commands.js", "if (listItems.length) suggestionListbox.setActive(0", "if (!optional)"),
    # The page takes one action at a time, and would drop the member's next. The latest waits its turn.
    Insertion(
        "actions.js",
        'if (pending || (uncertain && kind !== "close"))',
        """if (!pageAction(kind)) {
          clearTimeout(dispatch.waiting);
          const isRepeat = pending?.kind === kind && dispatch.latest === JSON.stringify(extra);
          if (isRepeat) return;
          if (pending || (awaitingRevision !== null && awaitingRevision > context.publishedRevision))
            return void (dispatch.waiting = setTimeout(dispatch, 50, kind, extra, metadata));
          dispatch.latest = JSON.stringify(extra);
        }""",
    ),
)


@contextmanager
def scripts_as_in_discord() -> Iterator[None]:
    original = _server.PreviewServer._static

    async def static(server: Any, request: Any) -> Any:
        response = await original(server, request)
        for file, before, script in INSERTIONS:
            if request.path == f"/{file}":
                response.text = response.text.replace(before, f"{script}\n{before}")
        return response

    with patch.object(_server.PreviewServer, "_static", static):
        yield
