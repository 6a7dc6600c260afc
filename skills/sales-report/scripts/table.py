"""Reads a CSV file as spreadsheets save it, in any of their encodings and separators."""

from __future__ import annotations

import codecs
import csv
import io
import re
from dataclasses import dataclass
from pathlib import Path

MOST_BYTES = 20 * 1024 * 1024
MOST_ROWS = 200_000
MOST_COLUMNS = 200
LONGEST_CELL = 32_767  # Excel's own limit.
SEPARATORS = ",;\t|"


class InputError(Exception):
    """Its message tells the user what to change."""


@dataclass
class Row:
    line: int
    cells: list[str]


@dataclass
class Table:
    headers: list[str]
    rows: list[Row]
    separator: str


def encoding_of(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # Without a byte-order mark, UTF-16 shows in the zero byte of each line break.
    if b"\0" in data:
        breaks = [data[at : at + 2] for at in range(0, min(len(data), 8192), 2)]
        return "utf-16-be" if b"\0\n" in breaks else "utf-16-le"
    # Excel in Chinese saves GBK. Other encodings pass for it, so a usual heading must show.
    heading = data.partition(b"\n")[0]
    if any(word.encode("gbk") in heading for word in ("金额", "销售", "收入", "单价", "日期")):
        return "gb18030"
    return "utf-8"


def read_text(path: Path, encoding: str | None) -> str:
    with path.open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise InputError(f"{path} is over the limit of {MOST_BYTES >> 20} MiB.")
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise InputError(f"{path} is a workbook. Ask the user to save it as CSV.")
    encoding = encoding or encoding_of(data)
    try:
        return data.decode(encoding).lstrip("\ufeff")
    except LookupError:
        raise InputError(f"There is no encoding called {encoding}.") from None
    except UnicodeDecodeError:
        raise InputError(
            f"{path} is not in {encoding}. Add --encoding cp1252 if it is in a Western European "
            "language, or --encoding gb18030 if it is in Chinese."
        ) from None


def separator_of(text: str) -> str:
    heading = re.split(r"[\r\n]", re.sub(r'"[^"]*"', "x", text[:65536]).lstrip(), maxsplit=1)[0]
    # In a tie the comma loses, since it also occurs within headings.
    return max(reversed(SEPARATORS), key=heading.count)


def read_rows(text: str, separator: str) -> list[Row]:
    csv.field_size_limit(LONGEST_CELL)
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True
    )
    rows = []
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells):
                rows.append(Row(reader.line_num, [cell.strip() for cell in cells]))
            if len(rows) > MOST_ROWS + 1:
                raise InputError(f"The file is over the limit of {MOST_ROWS:,} rows.")
    except csv.Error as error:
        raise InputError(f"Line {reader.line_num} is not valid CSV: {error}.") from None
    return rows


def read_table(path: Path, encoding: str | None) -> Table:
    text = read_text(path, encoding)
    if declared := re.match(r"sep=(.)(?=[\r\n])", text):  # Excel's own first line.
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = separator_of(text)
    rows = read_rows(text, separator)
    if len(rows) < 2:
        raise InputError(f"{path} needs a line of headings and at least one sale.")
    headers = rows[0].cells
    if len(headers) > MOST_COLUMNS:
        raise InputError(f"The file is over the limit of {MOST_COLUMNS} columns.")
    for row in rows[1:]:
        # Even an empty extra cell may mean that an unquoted 1,200 has shifted the others.
        if len(row.cells) != len(headers):
            raise InputError(
                f"Line {row.line} has {len(row.cells)} cells, but the headings in line "
                f"{rows[0].line} have {len(headers)}. Ask the user to correct the file."
            )
    return Table(headers, rows[1:], separator)
