"""Finds the amounts and the groups in a table of sales, and adds them up."""

from __future__ import annotations

import re
from dataclasses import dataclass
from decimal import Decimal

from figures import read_figures
from table import InputError, Row, Table

AMOUNTS = (
    "amount|sales|revenue|total|(?:total|net|gross) ?(?:sales|revenue|amount|price)|sales ?amount"
    "|umsatz|betrag|montant|importe|金额|总金额|销售额|销售金额|销售收入|收入|营业额"
)
QUANTITIES = "quantity|qty|units|units ?sold|menge|数量|销量"
PRICES = "price|unit ?price|preis|单价"
CURRENCIES = "currency|währung|币种|货币"
# The earlier, the more likely to be what a report is about.
GROUPS = (
    "region|territory|地区|区域",
    "country|city|store|branch|国家|省份|城市|门店",
    "category|product ?line|kategorie|类别|品类",
    "product|item|produkt|产品|商品|产品名称|商品名称",
    "salesperson|customer|month|销售员|客户|月份",
)
TOTAL = re.compile(r"((grand |sub-?)?totals?|sum|summe|gesamt|合计|总计|小计)[:：]?", re.IGNORECASE)
MOST_GROUPS = 1000


@dataclass
class Sales:
    headers: list[str]
    rows: list[list[str | Decimal]]
    group_column: int
    amount_column: int
    factors: list[int]  # The columns of quantity and price, if the amount is their product.
    totals: dict[str, Decimal]  # By group, the largest first.
    notes: list[str]

    @property
    def total(self) -> Decimal:
        return sum(self.totals.values(), Decimal())

    def word(self, english: str, chinese: str) -> str:
        return chinese if re.search("[一-鿿]", "".join(self.headers)) else english


def columns_like(table: Table, pattern: str) -> list[int]:
    """Ignores a unit in brackets, as in "Amount (EUR)"."""
    names = [re.split(r"[(（\[]", name)[0].replace("_", " ").strip() for name in table.headers]
    return [at for at, name in enumerate(names) if re.fullmatch(pattern, name, re.IGNORECASE)]


def choice_error(table: Table, problem: str, option: str) -> InputError:
    return InputError(f"{problem} Add {option} with one of: {', '.join(table.headers)}.")


def column_named(table: Table, name: str, option: str) -> int:
    found = [at for at, each in enumerate(table.headers) if each.lower() == name.strip().lower()]
    if len(found) != 1:
        raise choice_error(table, f"{len(found) or 'No'} columns are called {name}.", option)
    return found[0]


def amount_columns(table: Table, name: str | None) -> list[int]:
    """The column of amounts, or else those of quantity and price."""
    if name:
        return [column_named(table, name, "--amount")]
    amounts = columns_like(table, AMOUNTS)
    if len(amounts) == 1:
        return amounts
    quantities, prices = columns_like(table, QUANTITIES), columns_like(table, PRICES)
    if not amounts and len(quantities) == 1 and len(prices) == 1:
        return quantities + prices
    raise choice_error(table, "It is not clear which column to add up.", "--amount")


def group_column(table: Table, name: str | None, amounts: list[int]) -> int:
    others = [at for at in range(len(table.headers)) if at not in amounts]
    if name:
        found = [column_named(table, name, "--by")]
    elif len(others) == 1:
        found = others
    else:
        found = [at for pattern in GROUPS for at in columns_like(table, pattern)]
    if not found or found[0] in amounts:
        raise choice_error(table, "It is not clear which column to group by.", "--by")
    return found[0]


def is_total(row: Row) -> bool:
    texts = [cell for cell in row.cells if cell]
    return bool(TOTAL.fullmatch(texts[0])) and all(re.search(r"\d", cell) for cell in texts[1:])


def read_sales(table: Table, amount: str | None, by: str | None, mark: str | None) -> Sales:
    notes = [
        f"Line {row.line} is a total, so it was left out." for row in table.rows if is_total(row)
    ]
    table = Table(table.headers, [row for row in table.rows if not is_total(row)], table.separator)
    if not table.rows:
        raise InputError("The file has totals, but no sales.")
    for column in columns_like(table, CURRENCIES):
        if len({row.cells[column].upper() for row in table.rows}) > 1:
            raise InputError("The file has several currencies, which cannot be added.")
    columns = amount_columns(table, amount)
    group = group_column(table, by, columns)
    rows: list[list[str | Decimal]] = [list(row.cells) for row in table.rows]
    sales = Sales(list(table.headers), rows, group, columns[0], [], {}, notes)

    amounts = [Decimal(1)] * len(rows)
    for column in columns:
        for at, figure in enumerate(read_figures(table, column, mark, notes)):
            rows[at][column] = figure
            amounts[at] *= figure
    if len(columns) == 2:
        notes.append(f"Each amount is {' × '.join(table.headers[at] for at in columns)}.")
        sales.factors, sales.amount_column = columns, len(table.headers)
        sales.headers.append(sales.word("Amount", "金额"))
        for row, figure in zip(rows, amounts, strict=True):
            row.append(figure)

    blank = sales.word("(blank)", "（空白）")
    totals: dict[str, Decimal] = {}
    spellings: dict[str, str] = {}
    for row, figure in zip(rows, amounts, strict=True):
        # A spreadsheet's = ignores case, so north and North are one group here too.
        name = str(row[group]) or blank
        row[group] = name = spellings.setdefault(name.lower(), name)
        totals[name] = totals.get(name, Decimal()) + figure
    if len(totals) > MOST_GROUPS:
        problem = f"{table.headers[group]} is over the limit of {MOST_GROUPS:,} different values."
        raise choice_error(table, problem, "--by")
    sales.totals = dict(sorted(totals.items(), key=lambda item: -item[1]))
    return sales
