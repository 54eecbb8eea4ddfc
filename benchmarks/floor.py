"""The deck in bare ReportLab calls: no template, fitting, marks or read-back."""

import csv
import sys
from importlib.util import find_spec
from itertools import product
from pathlib import Path

from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

fonts = Path(find_spec("fontpkg_fira_sans").origin).parent / "files"
registerFont(TTFont("Body", fonts / "FiraSans-Regular.ttf"))
with Path("cards.csv").open(newline="", encoding="utf-8") as file:
    cards = list(csv.DictReader(file))

canvas = Canvas(sys.argv[1])
corners = [(9.75 + 63.5 * x, 15.15 + 88.9 * y) for y, x in product(range(3), repeat=2)]
for first in range(0, len(cards), 9):
    canvas.scale(mm, mm)
    canvas.setLineWidth(0.3)
    for card, (x, y) in zip(cards[first : first + 9], corners, strict=False):
        canvas.setFillColor(card["colour"])
        canvas.roundRect(x + 3, y + 3, 57.5, 82.9, 3, fill=True)
        canvas.setFillGray(1)
        canvas.circle(x + 31.75, y + 56.9, 12, fill=True)
        canvas.setFillGray(0)
        canvas.setFont("Body", 4.9)
        canvas.drawCentredString(x + 31.75, y + 77, card["name"])
        canvas.setFont("Body", 9)
        canvas.drawCentredString(x + 31.75, y + 53.9, card["cost"])
        body = canvas.beginText(x + 6, y + 33)
        body.setFont("Body", 3.2, 3.8)
        body.textLines(simpleSplit(card["text"], "Body", 3.2, 51.5))
        canvas.drawText(body)
    canvas.showPage()
canvas.save()
