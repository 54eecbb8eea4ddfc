"""Items' origins by field name. Each is worked out when asked for, so reading stays quick."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from punchboard.model.origin import Origin
from punchboard.source.nodes import Node

if TYPE_CHECKING:
    from punchboard.source.spreadsheets.grid import Worksheet


class CellOrigins(Mapping[str, Origin]):
    """Of one row of a worksheet."""

    def __init__(self, sheet: "Worksheet", row: int, columns: Mapping[str, int]) -> None:
        self.sheet, self.row, self.columns = sheet, row, columns

    def __getitem__(self, name: str) -> Origin:
        return self.sheet.origin(self.row, self.columns[name])

    def __iter__(self) -> Iterator[str]:
        return iter(self.columns)

    def __len__(self) -> int:
        return len(self.columns)


class NodeOrigins(Mapping[str, Origin]):
    """Of fields in the manifest. `others` has those of the item's remaining fields."""

    def __init__(
        self, nodes: Mapping[str, Node], others: Mapping[str, Origin] | None = None
    ) -> None:
        self.nodes, self.others = nodes, others

    def __getitem__(self, name: str) -> Origin:
        if name in self.nodes or self.others is None:
            return self.nodes[name].origin
        return self.others[name]

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys([*(self.others or ()), *self.nodes]))

    def __len__(self) -> int:
        return sum(1 for _ in self)
