"""The deck in protograf, which measures in cm. It runs in an environment of its own."""

import sys
from pathlib import Path

import protograf as p

output = sys.argv.pop()  # protograf reads the command line too
rows = len(Path("cards.csv").read_text(encoding="utf-8").splitlines()) - 1

p.Create(filename=output, paper="A4", margin=0.9)
p.Data(filename="cards.csv")
p.Deck(cards=rows, width=6.35, height=8.89)
for shape in (
    p.rectangle(x=0.3, y=0.3, width=5.75, height=8.29, rounding=0.3, fill=p.T("{{colour}}")),
    p.circle(cx=3.175, cy=3.2, radius=1.2, fill="white"),
    p.text(text=p.T("{{name}}"), x=3.175, y=1.2, font_size=14),
    p.text(text=p.T("{{cost}}"), x=3.175, y=3.5, font_size=25),
    p.text(
        text=p.T("{{text}}"),
        x=0.6,
        y=5.3,
        width=5.15,
        height=3,
        font_size=9,
        wrap=True,
        align="left",
    ),
):
    p.Card("*", shape)
p.Save()
