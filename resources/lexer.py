"""Splits code into tokens with Pygments, for CodeLexer in core/base/codelexer.h.

A request is two lengths in bytes, then a file's name or a language, and the code, both in UTF-16.
The reply is a count, then each token's start, length and kind. Numbers are native 32-bit integers,
and offsets count UTF-16 units, as Qt's do.
"""

from __future__ import annotations

import re
import resource
import struct
import sys
from array import array
from collections.abc import Iterator
from functools import lru_cache
from pathlib import PurePath
from typing import Any

try:
    from pygments import lexers  # type: ignore
except ImportError:
    sys.exit(3)

MOST_MEMORY = 512 * 1024 * 1024
PLAIN, KEYWORD, NAME, STRING, CONSTANT, COMMENT, INSERTED, DELETED = range(8)  # CodeToken::Kind
KINDS = {
    "Comment": COMMENT,
    "Comment.Preproc": KEYWORD,
    "Comment.PreprocFile": STRING,
    "Generic.Deleted": DELETED,
    "Generic.Heading": NAME,
    "Generic.Inserted": INSERTED,
    "Generic.Prompt": COMMENT,
    "Generic.Subheading": NAME,
    "Keyword": KEYWORD,
    "Keyword.Constant": CONSTANT,
    "Literal.Number": CONSTANT,
    "Literal.String": STRING,
    "Literal.String.Escape": CONSTANT,
    "Literal.String.Interpol": CONSTANT,
    "Name.Attribute": NAME,
    "Name.Builtin": NAME,
    "Name.Class": NAME,
    "Name.Constant": CONSTANT,
    "Name.Decorator": NAME,
    "Name.Exception": NAME,
    "Name.Function": NAME,
    "Name.Tag": KEYWORD,
    "Name.Variable": NAME,
    "Operator.Word": KEYWORD,
}
# Names that some versions of Pygments lack.
RELATIVES = {
    "cjs": "js",
    "cts": "ts",
    "json5": "js",
    "jsonc": "json",
    "jsonl": "json",
    "jsx": "js",
    "mts": "ts",
    "tsx": "ts",
}
FRONT_MATTER = re.compile(r"---\n.*?\n---\n", re.DOTALL)


@lru_cache(maxsize=64)
def lexer_for(name: str) -> Any:
    file = PurePath(name).name
    suffix = file.rpartition(".")[2].lower()
    searches = [
        (lexers.get_lexer_by_name, name.lower()),
        (lexers.get_lexer_for_filename, file),
        (lexers.get_lexer_for_filename, f"a.{suffix}"),
        (lexers.get_lexer_by_name, RELATIVES.get(suffix, "text")),
    ]
    for find, key in searches:
        try:
            return find(key)
        except ValueError:
            continue
    return None


@lru_cache(maxsize=512)
def kind_of(token_type: tuple[str, ...]) -> int:
    if not token_type:
        return PLAIN
    return KINDS.get(".".join(token_type), kind_of(token_type[:-1]))


def parts_of(name: str, code: str) -> Iterator[tuple[int, str]]:
    lexer = lexer_for(name)
    if "markdown" in lexer.aliases and (front_matter := FRONT_MATTER.match(code)):
        yield from parts_of("yaml", front_matter[0])
        code = code[front_matter.end() :]
    # Not get_tokens(), which changes white space. The offsets given are wrong for nested code.
    for _, token_type, text in lexer.get_tokens_unprocessed(code):
        yield kind_of(token_type), text


def tokens_of(name: str, code: str) -> array[int]:
    code = code.replace("\r", " ") + "\n"  # Grammars expect each line to end in \n alone.
    tokens = array("i")
    done = start = 0
    for kind, text in parts_of(name, code):
        if not code.startswith(text, done):
            break  # The grammar dropped something, so later offsets would be wrong.
        done += len(text)
        length = len(text.encode("utf-16-le", "surrogatepass")) // 2
        if tokens and tokens[-1] == kind and tokens[-3] + tokens[-2] == start:
            tokens[-2] += length
        elif kind != PLAIN and length > 0:
            tokens.extend((start, length, kind))
        start += length
    return tokens


def main() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    while header := sys.stdin.buffer.read(8):
        name, code = (
            sys.stdin.buffer.read(size).decode("utf-16-le", "surrogatepass")
            for size in struct.unpack("=ii", header)
        )
        tokens = tokens_of(name, code)
        sys.stdout.buffer.write(struct.pack("=i", len(tokens) // 3) + tokens.tobytes())
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
