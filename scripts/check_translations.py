"""Lists the texts of a Qt Linguist file that are untranslated, or whose placeholders differ."""

import re
import sys
from xml.etree import ElementTree


def placeholders(text: str) -> set[str]:
    return set(re.findall(r"%L?\d", text))


def main() -> int:
    faults = []
    for message in ElementTree.parse(sys.argv[1]).iter("message"):
        source = message.findtext("source", "")
        translation = message.findtext("translation", "")
        if not translation or message.find("translation[@type='unfinished']") is not None:
            faults.append(f"Untranslated: {source}")
        elif placeholders(source) != placeholders(translation):
            faults.append(f"Other placeholders: {source}")
    if faults:
        print(*faults, "Run ./dev.sh translate, and mend these.", sep="\n", file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
