"""XLSX files for tests."""

import io
import re
import zipfile

from openpyxl import Workbook


def workbook(merged=(), **sheets):
    book, data = Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
        for cells in merged:
            sheet.merge_cells(cells)
    book.save(data)
    return data.getvalue()


def repacked(data, old, new):
    result = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(result, "w") as target:
        for name in source.namelist():
            target.writestr(name, re.sub(old, new, source.read(name)))
    return result.getvalue()


def with_rows(data, xml):
    """The workbook with more rows at the end of each sheet."""
    data = repacked(data, rb"<sheetData ?/>", b"<sheetData></sheetData>")
    return repacked(data, b"</sheetData>", lambda _: xml + b"</sheetData>")
