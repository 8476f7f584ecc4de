"""Spreadsheets as a user would save them."""

import openpyxl


def write_workbook(folder, sheets):
    """`sheets` has the rows under each name. A cell may be a pair: its value and its format."""
    workbook = openpyxl.Workbook()
    del workbook[workbook.active.title]
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        for number, row in enumerate(rows, 1):
            for column, cell in enumerate(row, 1):
                value, style = cell if isinstance(cell, tuple) else (cell, None)
                written = sheet.cell(number, column, value)
                written.number_format = style or written.number_format
    workbook.save(folder / "mine.xlsx")
    return str(folder / "mine.xlsx")
