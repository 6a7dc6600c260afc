"""Counts a log's lines by level, and groups its warnings and errors by their wording."""

from __future__ import annotations

import argparse
import csv
import json
import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from pathlib import Path

LEVELS = {
    "fatal": "fatal|critical|crit|panic|emerg|致命",
    "error": "error|err|severe|错误",
    "warning": "warning|warn|警告",
    "info": "info|notice|信息",
    "debug": "debug|trace|调试",
}
PROBLEMS = ("fatal", "error", "warning")
LEVEL = re.compile(
    "|".join(f"(?<![a-z])(?P<{name}>{words})(?![a-z])" for name, words in LEVELS.items()),
    re.IGNORECASE,
)
LEVEL_KEY = re.compile(r"""\b(?:level|severity)["']?\s*[:=]""", re.IGNORECASE)
TIME = re.compile(r"\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d:\d\d|[A-Z][a-z]{2} +\d\d? \d\d:\d\d:\d\d")
VARYING = re.compile(r"\b[0-9a-f]{8}[0-9a-f-]*\b|\d+", re.IGNORECASE)
LONGEST_LINE = 300


@dataclass
class Group:
    level: str
    count: int
    first_line: int
    first_time: str | None
    last_time: str | None
    example: str


def lines_of(paths: list[Path]) -> Iterator[str]:
    for data in [path.read_bytes() for path in paths] or [sys.stdin.buffer.read()]:
        is_utf16 = data.startswith((b"\xff\xfe", b"\xfe\xff"))
        text = data.decode("utf-16" if is_utf16 else "utf-8-sig", "replace")
        # A stray byte is usual in a log. Many mean that its words would be lost.
        if text.count("\ufffd") > len(text) / 100:
            raise OSError("the log is not in UTF-8; convert it, as with: iconv -f gb18030")
        yield from text.splitlines()


def digest(lines: Iterable[str]) -> tuple[Counter[str], list[Group]]:
    levels: Counter[str] = Counter()
    groups: dict[tuple[str, str], Group] = {}
    for number, line in enumerate(lines, 1):
        # An indented line goes on from the one above, as in a stack trace.
        if line[:1].isspace():
            continue
        # In a structured log the level has a key, and may come after the message.
        key = LEVEL_KEY.search(line)
        start = key.end() if key else 0
        found = LEVEL.search(line, start, start + LONGEST_LINE)
        if not found or not found.lastgroup:
            continue
        level = found.lastgroup
        levels[level] += 1
        if level not in PROBLEMS:
            continue
        stamp = TIME.search(line, 0, LONGEST_LINE)
        time = stamp.group() if stamp else None
        wording = VARYING.sub("#", TIME.sub("", line[0 if key else found.end() :][:LONGEST_LINE]))
        first = Group(level, 0, number, time, time, line[:LONGEST_LINE].strip())
        group = groups.setdefault((level, wording), first)
        group.count += 1
        group.last_time = time or group.last_time
    return levels, sorted(groups.values(), key=lambda group: -group.count)


def write_csv(groups: list[Group]) -> None:
    with open("groups.csv", "w", encoding="utf-8-sig", newline="") as file:
        table = csv.writer(file)
        table.writerow(["level", "count", "first line", "first time", "last time", "example"])
        for group in groups:
            # A spreadsheet would run a line that starts like a formula.
            example = re.sub(r"^(?=[=+@-])", "'", group.example)
            table.writerow({**asdict(group), "example": example}.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="default: all here, else the input")
    parser.add_argument("--top", type=int, default=10, help="how many groups to list")
    parser.add_argument("--csv", action="store_true", help="write all groups to groups.csv")
    options = parser.parse_args()
    paths = options.files or sorted(
        path for path in Path().iterdir() if path.is_file() and path.name != "groups.csv"
    )
    try:
        levels, groups = digest(lines_of(paths))
    except OSError as error:
        parser.error(str(error))
    if options.csv:
        write_csv(groups)

    result: dict[str, object] = {"status": "insufficient", "missing": ["log lines with a level"]}
    if levels:
        result = {
            "status": "ok",
            "levels": levels,
            "worst_level": next((level for level in PROBLEMS if levels[level]), "none"),
            "group_count": len(groups),
            "groups": [asdict(group) for group in groups[: max(options.top, 0)]],
        }
    print(json.dumps(result, ensure_ascii=False, indent=1))


if __name__ == "__main__":
    main()
