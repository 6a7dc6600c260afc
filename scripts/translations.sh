#!/usr/bin/env bash
# Fails if a text of the window has no Chinese translation. With --update it brings the file in
# line with the code instead, for Qt Linguist.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

file=translations/skillwright_zh_CN.ts
lupdate=$(qtpaths6 --query QT_HOST_BINS)/lupdate
update() { "$lupdate" -silent -I . -locations none -no-obsolete app/desktop core ui -ts "$1"; }

if [[ ${1:-} == --update ]]; then
    update "$file"
    exit
fi

copy=$(mktemp --suffix .ts)
trap 'rm -f "$copy"' EXIT
cp "$file" "$copy"
update "$copy"
python3 scripts/check_translations.py "$copy"
