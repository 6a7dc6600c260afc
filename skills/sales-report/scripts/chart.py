"""Draws the totals as a bar chart in SVG."""

from __future__ import annotations

from decimal import Decimal
from pathlib import Path

from markup import escaped, width_of
from sales import Sales

MOST_BARS = 12
WIDTH, TOP, STEP = 720, 56, 32
BARS_LEFT, BARS_WIDTH = 190, 400


def shortened(text: str, width: int) -> str:
    if width_of(text) <= width:
        return text
    text = text[:width]
    while width_of(text) >= width:
        text = text[:-1]
    return text + "…"


def bars_of(sales: Sales) -> list[tuple[str, Decimal]]:
    bars = list(sales.totals.items())
    if len(bars) <= MOST_BARS:
        return bars
    rest = [total for _, total in bars[MOST_BARS - 1 :]]
    name = sales.word(f"{len(rest)} others", f"其他 {len(rest)} 项")
    return [*bars[: MOST_BARS - 1], (name, sum(rest, Decimal()))]


def write_chart(sales: Sales, path: Path) -> None:
    bars = bars_of(sales)
    low = min(0.0, *(float(total) for _, total in bars))
    high = max(0.0, *(float(total) for _, total in bars))
    scale = BARS_WIDTH / (high - low or 1)
    zero = BARS_LEFT - low * scale
    bottom = TOP + STEP * len(bars)
    amount, group = sales.headers[sales.amount_column], sales.headers[sales.group_column]
    title = escaped(shortened(sales.word(f"{amount} by {group}", f"各{group}{amount}"), 60))
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{bottom + 20}" '
        f'viewBox="0 0 {WIDTH} {bottom + 20}" font-family="sans-serif" font-size="13">',
        f"<title>{title}</title>",
        f'<rect width="{WIDTH}" height="{bottom + 20}" fill="#ffffff"/>',
        f'<text x="20" y="34" font-size="17" font-weight="bold">{title}</text>',
    ]
    for at, (name, total) in enumerate(bars):
        y = TOP + STEP * at
        length = float(total) * scale
        parts += [
            f'<text x="{BARS_LEFT - 10}" y="{y + 21}" text-anchor="end">'
            f"{escaped(shortened(name, 22))}</text>",
            f'<rect x="{zero + min(length, 0):.1f}" y="{y + 5}" width="{abs(length):.1f}" '
            f'height="22" fill="{"#b92a25" if total < 0 else "#3a56d0"}"/>',
            f'<text x="{zero + max(length, 0) + 8:.1f}" y="{y + 21}">{total:,.2f}</text>',
        ]
    parts.append(f'<path d="M{zero:.1f} {TOP}V{bottom}" stroke="#5d6677"/></svg>\n')
    path.write_text("\n".join(parts), encoding="utf-8")
