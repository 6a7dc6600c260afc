"""Writes the sales and their totals as an Excel workbook."""

from __future__ import annotations

import re
import zipfile
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path

from markup import escaped, width_of
from sales import Sales

SCHEMAS = "http://schemas.openxmlformats.org"
MAIN = f"{SCHEMAS}/spreadsheetml/2006/main"
RELATIONS = f"{SCHEMAS}/officeDocument/2006/relationships"
TYPES = "application/vnd.openxmlformats-"
PLAIN, BOLD, MONEY, BOLD_MONEY = range(4)  # The order of cellXfs below.
STYLES = f"""<styleSheet xmlns="{MAIN}">
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>
<font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill>
<fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border/></borders>
<cellStyleXfs count="1"><xf/></cellStyleXfs>
<cellXfs count="4"><xf xfId="0"/><xf xfId="0" fontId="1" applyFont="1"/>
<xf xfId="0" numFmtId="4" applyNumberFormat="1"/>
<xf xfId="0" numFmtId="4" fontId="1" applyNumberFormat="1" applyFont="1"/></cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>"""
# In other columns, only what no country reads differently and what is no code like 007.
WHOLE_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,8}")


@dataclass
class Cell:
    value: str | Decimal
    style: int = PLAIN
    formula: str = ""


def letters(column: int) -> str:
    before, last = divmod(column, 26)
    return (letters(before - 1) if before else "") + chr(ord("A") + last)


def cell_xml(cell: Cell, place: str) -> str:
    start = f'<c r="{place}" s="{cell.style}"'
    if isinstance(cell.value, str):
        # An inline string is never read as a formula, even if it starts with =.
        text = escaped(re.sub(r"_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", cell.value))
        return f'{start} t="inlineStr"><is><t>{text}</t></is></c>' if text else ""
    # The value goes with the formula, for viewers that do not calculate.
    formula = f"<f>{escaped(cell.formula)}</f>" if cell.formula else ""
    return f"{start}>{formula}<v>{cell.value:f}</v></c>"


def sheet_xml(rows: list[list[Cell]]) -> str:
    parts = [
        f'<worksheet xmlns="{MAIN}"><sheetViews><sheetView workbookViewId="0">'
        '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>'
        "</sheetView></sheetViews><cols>"
    ]
    for number, cells in enumerate(zip(*rows[:200], rows[-1], strict=True), 1):
        width = min(max(width_of(str(cell.value)) for cell in cells) + 7, 50)
        parts.append(f'<col min="{number}" max="{number}" width="{width}" customWidth="1"/>')
    parts.append("</cols><sheetData>")
    for number, row in enumerate(rows, 1):
        content = "".join(cell_xml(cell, f"{letters(at)}{number}") for at, cell in enumerate(row))
        parts.append(f'<row r="{number}">{content}</row>')
    return "".join(parts) + "</sheetData></worksheet>"


def data_rows(sales: Sales) -> list[list[Cell]]:
    rows = [[Cell(name, BOLD) for name in sales.headers]]
    for number, values in enumerate(sales.rows, 2):
        row = [Cell(value) for value in values]
        for at, value in enumerate(values):
            if at != sales.group_column and WHOLE_NUMBER.fullmatch(str(value)):
                row[at] = Cell(Decimal(value))
        product = "*".join(f"{letters(at)}{number}" for at in sales.factors)
        row[sales.amount_column] = Cell(values[sales.amount_column], MONEY, product)
        rows.append(row)
    return rows


def summary_rows(sales: Sales, data_sheet: str) -> list[list[Cell]]:
    columns = (sales.group_column, sales.amount_column)
    groups, amounts = (
        f"'{data_sheet}'!${letters(at)}$2:${letters(at)}${len(sales.rows) + 1}" for at in columns
    )
    rows = [[Cell(sales.headers[at], BOLD) for at in columns]]
    for number, (name, total) in enumerate(sales.totals.items(), 2):
        # Not SUMIF, which reads a name like "=1", ">5" or "A*" as a condition.
        formula = f"SUMPRODUCT(--({groups}=A{number}),{amounts})"
        rows.append([Cell(name), Cell(total, MONEY, formula)])
    grand_total = Cell(sales.total, BOLD_MONEY, f"SUM(B2:B{len(rows)})")
    return [*rows, [Cell(sales.word("Total", "合计"), BOLD), grand_total]]


def relations_xml(targets: list[tuple[str, str]]) -> str:
    items = "".join(
        f'<Relationship Id="rId{number}" Type="{RELATIONS}/{kind}" Target="{target}"/>'
        for number, (kind, target) in enumerate(targets, 1)
    )
    return f'<Relationships xmlns="{SCHEMAS}/package/2006/relationships">{items}</Relationships>'


def write_workbook(sales: Sales, path: Path) -> None:
    summary, data = sales.word("Summary", "汇总"), sales.word("Data", "明细")
    members = [
        ("worksheet", "worksheets/sheet1.xml"),
        ("worksheet", "worksheets/sheet2.xml"),
        ("styles", "styles.xml"),
    ]
    overrides = "".join(
        f'<Override PartName="/xl/{name}" '
        f'ContentType="{TYPES}officedocument.spreadsheetml.{kind}+xml"/>'
        for kind, name in [("sheet.main", "workbook.xml"), *members]
    )
    parts = {
        "[Content_Types].xml": f'<Types xmlns="{SCHEMAS}/package/2006/content-types">'
        f'<Default Extension="rels" ContentType="{TYPES}package.relationships+xml"/>'
        f'<Default Extension="xml" ContentType="application/xml"/>{overrides}</Types>',
        "_rels/.rels": relations_xml([("officeDocument", "xl/workbook.xml")]),
        "xl/workbook.xml": f'<workbook xmlns="{MAIN}" xmlns:r="{RELATIONS}">'
        "<bookViews><workbookView/></bookViews><sheets>"
        f'<sheet name="{summary}" sheetId="1" r:id="rId1"/>'
        f'<sheet name="{data}" sheetId="2" r:id="rId2"/></sheets></workbook>',
        "xl/_rels/workbook.xml.rels": relations_xml(members),
        "xl/styles.xml": STYLES,
        "xl/worksheets/sheet1.xml": sheet_xml(summary_rows(sales, data)),
        "xl/worksheets/sheet2.xml": sheet_xml(data_rows(sales)),
    }
    with zipfile.ZipFile(path, "w") as archive:
        for name, xml in parts.items():
            # A ZipInfo has a fixed date, so the same sales give the same bytes.
            archive.writestr(
                zipfile.ZipInfo(name),
                '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n' + xml,
                zipfile.ZIP_DEFLATED,
            )
