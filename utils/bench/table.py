"""A table of the best figure for each row and column, printed as Markdown."""

import math
import statistics


class Table:
    def __init__(self, columns: list[str]) -> None:
        self.columns = columns
        self.rows: dict[str, dict[str, float]] = {}

    def keep_best(self, row: str, column: str, value: float) -> None:
        cells = self.rows.setdefault(row, {})
        cells[column] = min(value, cells.get(column, math.inf))

    def ratio(self, row: str) -> float | None:
        """The first column over the lowest of the others."""
        cells = self.rows[row]
        others = [cells[column] for column in self.columns[1:] if column in cells]
        return cells[self.columns[0]] / min(others) if others and self.columns[0] in cells else None

    def print(self) -> None:
        def text(value: float | None) -> str:
            if value is None:
                return "-"
            return f"{value:,.0f}" if value >= 100 else f"{value:.{1 if value >= 10 else 2}f}"

        lines = [["", *self.columns, "ratio"]]
        for row, cells in self.rows.items():
            lines.append([row, *map(text, [*map(cells.get, self.columns), self.ratio(row)])])
        widths = [max(3, *map(len, column)) for column in zip(*lines)]
        lines.insert(1, ["-" * widths[0], *("-" * (width - 1) + ":" for width in widths[1:])])
        for label, *values in lines:
            padded = [label.ljust(widths[0]), *map(str.rjust, values, widths[1:])]
            print(f"| {' | '.join(padded)} |", flush=True)

    def print_mean(self, rows: list[str]) -> None:
        ratios = [ratio for ratio in map(self.ratio, rows) if ratio]
        if ratios:
            mean = statistics.geometric_mean(ratios)
            print(f"\nGeometric mean {mean:.2f}, worst {max(ratios):.2f}", flush=True)
