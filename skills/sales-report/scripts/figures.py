"""Reads a column of figures, whichever way its country writes them."""

from __future__ import annotations

import re
import unicodedata
from decimal import Decimal

from table import InputError, Table

CURRENCY = re.compile(r"(?:US|HK|NT|[ACRS])?\$|[€£¥₹₩₽元]|\b(?:USD|EUR|GBP|CNY|RMB|JPY|CHF)\b")
SAME_CURRENCY = {"元": "¥", "RMB": "¥", "CNY": "¥", "USD": "$", "EUR": "€", "GBP": "£"}
# By decimal mark. The third form of the first is India's: 12,34,567.
NUMBER = {
    ".": re.compile(
        r"(\d+|[1-9]\d{0,2}([, '’]\d{3})+|[1-9]\d?(,\d\d)+,\d{3})(\.\d+)?|\.\d+", re.ASCII
    ),
    ",": re.compile(r"(\d+|[1-9]\d{0,2}([. '’]\d{3})+)(,\d+)?", re.ASCII),
}
LARGEST = 10**13  # Above it, a spreadsheet's 15 digits lose the cents.


def narrow(cell: str) -> str:
    """Turns full-width digits and signs, and no-break spaces, into the usual ones."""
    return re.sub(
        "[\uff01-\uffe6\u00a0\u202f]", lambda wide: unicodedata.normalize("NFKC", wide[0]), cell
    ).replace("−", "-")


def parse(cell: str, mark: str) -> Decimal | None:
    text = CURRENCY.sub("", narrow(cell), count=1).strip()
    sign = 1
    if text.startswith("(") and text.endswith(")"):  # An accountant's minus.
        sign, text = -1, text[1:-1]
    elif text.startswith(("-", "+")):
        sign, text = (-1 if text[0] == "-" else 1), text[1:]
    if not NUMBER[mark].fullmatch(text.strip()):
        return None
    number = Decimal(re.sub(rf"[^\d{mark}]", "", text).replace(",", "."))
    return sign * number if number < LARGEST else None


def check_one_currency(table: Table, column: int) -> None:
    signs = {sign for row in table.rows for sign in CURRENCY.findall(narrow(row.cells[column]))}
    if len({SAME_CURRENCY.get(sign, sign) for sign in signs}) > 1:
        raise InputError(
            f"{table.headers[column]} mixes {' and '.join(sorted(signs))}, which cannot be added."
        )


def read_figures(table: Table, column: int, mark: str | None, notes: list[str]) -> list[Decimal]:
    """One decimal mark must fit the whole column."""
    check_one_currency(table, column)
    name = table.headers[column]
    readings = {
        each: [parse(row.cells[column], each) for row in table.rows] for each in mark or ".,"
    }
    best = min(readings.values(), key=lambda reading: reading.count(None))
    for row, figure in zip(table.rows, best, strict=True):
        if figure is None:
            raise InputError(
                f'Line {row.line}: {name} is "{row.cells[column][:40]}", which is not a number '
                "like the others. Ask the user for the right figure."
            )
    if not mark and None not in readings[","] and readings[","] != best:
        cell = next(
            row.cells[column]
            for row, first, second in zip(table.rows, best, readings[","], strict=True)
            if first != second
        )
        # Where the comma is the decimal mark, spreadsheets separate cells by something else.
        if table.separator != "," or "." in cell:
            raise InputError(
                f'In {name}, "{cell}" can be read in two ways. Ask the user which mark starts '
                "the decimals, then add --decimal point or --decimal comma."
            )
        notes.append(f'In {name}, the comma of "{cell}" was read as separating thousands.')
    return [figure for figure in best if figure is not None]
