"""Exits with 1 unless the workbook adds up with a formula, so that it follows later edits."""

import re
import sys
import zipfile


def has_sum(path: str) -> bool:
    with zipfile.ZipFile(path) as workbook:
        sheets = [name for name in workbook.namelist() if name.startswith("xl/worksheets/")]
        return any(re.search(rb"<f[^>]*>[^<]*SUM", workbook.read(name)) for name in sheets)


if __name__ == "__main__":
    try:
        sys.exit(0 if has_sum(sys.argv[1]) else "No cell has a SUM formula.")
    except (OSError, zipfile.BadZipFile) as error:
        sys.exit(str(error))
