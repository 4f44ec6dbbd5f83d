"""Puts text around a source's nodes, and keeps a list of the places that will report from a run."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from tree_sitter import Node

from core.syntax import nodes
from core.syntax.change import Edit, edited
from core.syntax.outline import Outline, Statement
from core.syntax.variables import Variable

__all__: list[str] = []


@dataclass(frozen=True)
class Site:
    """An index, a sum that may overflow, or a function's end."""

    node: Node
    line: int
    variable: Variable | None = None
    depth: int = 0  # which of the variable's indexes it is
    is_last: bool = False  # of them
    is_write: bool = False


class Loom:
    def __init__(self, outline: Outline) -> None:
        self.outline = outline
        self.sites: list[Site] = []
        self._around: defaultdict[Node, list[tuple[str, str]]] = defaultdict(list)

    def wrap(self, node: Node, before: str, after: str = "") -> None:
        """Inside whatever it was wrapped in earlier."""
        self._around[node].append((before, after))

    def site(self, site: Site) -> int:
        self.sites.append(site)
        return len(self.sites) - 1

    def index_sites(self, statement: Statement) -> Iterator[tuple[int, Site]]:
        """One for each index of a variable, as in `a[i][j]`."""
        written = self.outline.targets(statement)
        for node in statement.walk(nodes.CLOSURES):
            table, indexes = nodes.indexed(node)
            variable = self.outline.variable(table) if indexes and table.type == "identifier" else None
            if variable and node.parent:
                is_last = (
                    node.parent.type not in nodes.SUBSCRIPTS or nodes.subscripted(node.parent)[0] != node
                )
                is_write = any(nodes.root_name(each) == table for each in written)
                site = Site(node, statement.line, variable, len(indexes) - 1, is_last, is_write)
                yield self.site(site), site

    def woven(self) -> str:
        return edited(self.outline.data, self._edits(self.outline.root))

    def _edits(self, root: Node) -> Iterator[Edit]:
        waiting: list[Node | Edit] = [root]
        while waiting:
            each = waiting.pop()
            if isinstance(each, Edit):
                yield each
                continue
            for before, after in self._around.get(each, ()):
                yield Edit(each.start_byte, each.start_byte, before)
                waiting.append(Edit(each.end_byte, each.end_byte, after))
            waiting += reversed(each.children)


def python_with_probes(outline: Outline) -> tuple[str, list[Site]]:
    """`sys.settrace` sees its lines and variables. This adds its indexes, and how its `for` loops end."""
    loom = Loom(outline)
    for statement in outline.statements:
        if statement.node.type == "for_statement" and (items := nodes.field(statement.node, "right")):
            loom.wrap(items, f"__turns__({statement.line}, (", "))")
        for number, site in loom.index_sites(statement):
            loom.wrap(nodes.subscripted(site.node)[0], f"__at__({number}, ", ")")
    return loom.woven(), loom.sites
