"""Turns a CSV file of sales into report.xlsx and chart.svg, and prints the totals."""

from __future__ import annotations

import argparse
import decimal
import sys
from pathlib import Path

from chart import bars_of, write_chart
from sales import read_sales
from table import InputError, read_table
from workbook import write_workbook

MOST_NOTES = 10


def find_file(name: str | None) -> Path:
    if name and Path(name).is_file():
        return Path(name)
    found = sorted(path for path in Path().iterdir() if path.suffix.lower() in (".csv", ".tsv"))
    if not name and len(found) == 1:
        return found[0]
    problem = f"There is no file {name}. " if name else ""
    if not found:
        raise InputError(f"{problem}Ask the user to attach a CSV file.")
    raise InputError(f"{problem}Name one of: {', '.join(map(str, found))}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", help="by default, the only CSV file in this folder")
    parser.add_argument("--by", metavar="COLUMN", help="the column to group by")
    parser.add_argument("--amount", metavar="COLUMN", help="the column to add up")
    parser.add_argument("--decimal", choices=("point", "comma"), help="what starts the decimals")
    parser.add_argument("--encoding", help="such as cp1252 or gb18030")
    options = parser.parse_args()
    decimal.getcontext().rounding = decimal.ROUND_HALF_UP  # As spreadsheets show figures.
    mark = {"point": ".", "comma": ","}.get(options.decimal)
    try:
        table = read_table(find_file(options.file), options.encoding)
        sales = read_sales(table, options.amount, options.by, mark)
        write_workbook(sales, Path("report.xlsx"))
        write_chart(sales, Path("chart.svg"))
    except (InputError, OSError) as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2)

    print(f"Wrote report.xlsx and chart.svg from {len(sales.rows):,} rows.")
    print(f"Total of {sales.headers[sales.amount_column]}: {sales.total:,.2f}")
    print(f"By {sales.headers[sales.group_column]}, the largest first:")
    for name, total in bars_of(sales):
        print(f"  {name}: {total:,.2f}")
    if len(sales.notes) > MOST_NOTES:
        print(f"Note: {len(sales.notes) - MOST_NOTES} more lines of totals were left out.")
    for note in sales.notes[-MOST_NOTES:]:
        print(f"Note: {note}")


if __name__ == "__main__":
    main()
