"""Reads a PDF as a person would."""

import io

import numpy
import pypdfium2
from pypdf import PdfReader

from punchboard.pdf.raster import page_pictures


def words(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return " ".join(" ".join(page.get_textpage().get_text_range() for page in document).split())


def area_of(pdf, colour):
    """How many square millimetres of its pages have this colour."""
    pages = (numpy.asarray(page) for page in page_pictures(pdf, 50.8))
    return sum(int((page == colour).all(axis=2).sum()) for page in pages) / 4


def links(pdf):
    marks = (mark for page in PdfReader(io.BytesIO(pdf)).pages for mark in page.annotations or ())
    return {mark.get_object()["/A"]["/URI"] for mark in marks if "/A" in mark.get_object()}
