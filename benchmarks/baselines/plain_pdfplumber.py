"""The plain way to start on a crib: only extract the text of 21 pages, with pdfplumber."""

import sys

import pdfplumber

path, first_page = sys.argv[1], int(sys.argv[2])
with pdfplumber.open(path, pages=range(first_page, first_page + 21)) as pdf:
    for page in pdf.pages:
        print(page.extract_text())
