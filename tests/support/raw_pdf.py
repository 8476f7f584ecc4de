"""PDFs written out by hand, for what no typesetting library would put in one."""


def raw_pdf(*contents, to_unicode=None, catalog="", page="", resources="", objects=()):
    """A page for each content stream, with Times as /F and its fi ligature at \\310.

    `to_unicode` maps the font's codes to other characters. `objects` are numbered from 10.
    """
    first_page = 100
    kids = " ".join(f"{first_page + 2 * n} 0 R" for n in range(len(contents)))
    pairs = " ".join(f"<{code:02x}> <{ord(to):04x}>" for code, to in (to_unicode or {}).items())
    numbered = {
        1: f"<</Type/Catalog /Pages 2 0 R {catalog}>>",
        2: f"<</Type/Pages /Count {len(contents)} /Kids [{kids}]>>",
        3: "<</Type/Font /Subtype/Type1 /BaseFont/Times-Roman "
        f"/Encoding <</Differences [200/fi]>> {'/ToUnicode 4 0 R' * bool(to_unicode)}>>",
        4: stream(
            "begincmap 1 begincodespacerange <00> <ff> endcodespacerange "
            f"{len(to_unicode or ())} beginbfchar {pairs} endbfchar endcmap"
        ),
        **dict(enumerate(objects, 10)),
    }
    for n, content in enumerate(contents):
        numbered[first_page + 2 * n] = (
            f"<</Type/Page /Parent 2 0 R /MediaBox [0 0 400 560] {page} "
            f"/Contents {first_page + 2 * n + 1} 0 R "
            f"/Resources <</Font <</F 3 0 R>> {resources}>> >>"
        )
        numbered[first_page + 2 * n + 1] = stream(content)
    body = "".join(f"{number} 0 obj {text}\nendobj\n" for number, text in numbered.items())
    return f"%PDF-1.7\n{body}trailer <</Root 1 0 R>>\n".encode("latin-1")


def stream(content, keys=""):
    return f"<</Length {len(content)} {keys}>> stream\n{content}\nendstream"


def line(text, y=500, x=50, state=""):
    """One line of 12-point text, drawn under these operators of the graphics state."""
    return f"q {state} BT /F 12 Tf {x} {y} Td ({text}) Tj ET Q "
