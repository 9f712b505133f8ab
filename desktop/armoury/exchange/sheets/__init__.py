"""Spreadsheets: CSV, TSV, XLSX and pasted cells. Their columns come from the records' own fields."""
