"""Lets the tests in one process share slow steps: making or fitting dice, setting or reading books.

A step really runs the first time that it gets its inputs, and all that comes before and after it
runs every time. A test that patches one of them, or asks whether it gives the same bytes twice,
carries the `afresh` mark.
"""

import zlib
from dataclasses import replace
from hashlib import sha256
from types import SimpleNamespace

from reportlab.pdfbase import pdfdoc

from propgen import language
from propgen.books.formats.pdf import PdfPages
from propgen.props.book import typeset
from propgen.solids.jobs.job import PrintJob
from propgen.tricks import dice_fitting

_make_solids, _set_to_fold = PrintJob.make, typeset._set_to_fold
_open_pdf, _read_text = PdfPages.__init__, PdfPages._read_text
_search = dice_fitting._Search.run


class _Recent:
    """Keeps the results that were used last."""

    def __init__(self, most):
        self._most, self._results = most, {}

    def get(self, key, make):
        result = self._results[key] = self._results.pop(key, None) or make()
        if len(self._results) > self._most:
            del self._results[next(iter(self._results))]
        return result


_SOLIDS, _FITS, _BOOKS, _PAGES = _Recent(100), _Recent(100), _Recent(25), _Recent(1000)
_STREAMS = {}


def share_slow_steps(patch):
    patch.setattr(PrintJob, "make", _make_each_format_once)
    patch.setattr(dice_fitting._Search, "run", _run_each_search_once)
    patch.setattr(typeset, "_set_to_fold", _set_each_book_once)
    patch.setattr(PdfPages, "__init__", _open_with_digest)
    patch.setattr(PdfPages, "_read_text", _read_each_page_once)
    patch.setattr(pdfdoc, "zlib", SimpleNamespace(compress=_compress_each_stream_once))


def _make_each_format_once(job, formats):
    files = {}
    for format in (each for each in job._makers if each in formats):
        files |= _make_format_once(job, format)
    return files


def _make_format_once(job, format):
    warnings = list(job.warnings)

    def make():
        return _make_solids(job, [format]), job.warnings[len(warnings) :]

    engine = job.engine if format == "stl" else None  # each other format has only one
    key = type(job), job.title, format, engine, _identify(job.layout)
    files, new_warnings = _SOLIDS.get(key, make)
    job.warnings[:] = [*warnings, *new_warnings]
    return files


def _identify(layout):
    outlines = [ring.tobytes() for glyph in layout.typeface.values() for ring in glyph.rings]
    return repr(replace(layout, typeface=None)), *outlines


def _run_each_search_once(search, random):
    worths = sha256(search.gains.tobytes() + search.nothings.tobytes()).digest()
    key = search.count, worths, random.getstate()
    found, state = _FITS.get(key, lambda: (_search(search, random), random.getstate()))
    random.setstate(state)
    return found


def _set_each_book_once(*arguments):
    return _BOOKS.get((language.current(), repr(arguments)), lambda: _set_to_fold(*arguments))


def _open_with_digest(pdf, source, name):
    _open_pdf(pdf, source, name)
    pdf.digest = sha256(source if isinstance(source, bytes) else source.read_bytes()).digest()


def _read_each_page_once(pdf, index):
    return _PAGES.get((pdf.digest, index), lambda: _read_text(pdf, index))


def _compress_each_stream_once(data):
    """Most PDFs repeat the fonts, pictures or pages of another test's."""
    if (key := sha256(data).digest()) not in _STREAMS:
        _STREAMS[key] = zlib.compress(data)
    return _STREAMS[key]
