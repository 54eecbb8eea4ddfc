"""PDFium may be used by one thread at a time. Hold this lock round every call into it."""

from threading import RLock

PDFIUM = RLock()
