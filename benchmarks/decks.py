"""The decks that are timed: poker cards with a tinted frame, a title, a cost and 22 words."""

import csv
import random
from pathlib import Path

from PIL import Image, ImageFilter

VOCABULARY = (
    "take give keep swap roll look two four one card coin tile rival hand pile reveal "
    "from any every that the then may until before wood ship port"
)
TINTS = ("#fbd5c5", "#cfe3f7", "#cdebd3", "#fbeeb8")

TEMPLATE = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63.5 88.9">
  <rect x="3" y="3" width="57.5" height="82.9" rx="3" fill="{{ colour }}" stroke="black" stroke-width=".3"/>
  PICTURE
  {{ text_box(name, 6, 7, 51.5, 7, size="14pt", align="centre") }}
  <circle cx="31.75" cy="32" r="12" fill="white" stroke="black" stroke-width=".3"/>
  <text x="31.75" y="35" font-size="9" text-anchor="middle">{{ cost }}</text>
  {{ text_box(text, 6, 53, 51.5, 30, size="9pt") }}
</svg>"""  # noqa: E501
PICTURE = '<image href="photo.jpg" x="6" y="15" width="51.5" height="35"/>'


def write_deck(folder: Path, cards: int, copies: int = 1, photo_width: int = 0) -> Path:
    folder.mkdir()
    chance, words = random.Random(cards), VOCABULARY.split()
    with (folder / "cards.csv").open("w", newline="", encoding="utf-8") as file:
        rows = csv.writer(file)
        rows.writerow(["name", "cost", "colour", "text"])
        for number in range(cards):
            text = " ".join(chance.choices(words, k=22)).capitalize() + "."
            name = f"{chance.choice(words).title()} {number}"
            rows.writerow([name, chance.randrange(10), chance.choice(TINTS), text])
    deck = f"{{front: card.svg, spreadsheet: cards.csv, copies: {copies}}}"
    checks = f"checks:\n  - {{count: cards, is: {cards * copies}}}\n"
    manifest = f"name: Bench\ncomponents:\n  cards: {deck}\n{checks}"
    (folder / "game.yaml").write_text(manifest, encoding="utf-8")
    template = TEMPLATE.replace("PICTURE", PICTURE if photo_width else "")
    (folder / "card.svg").write_text(template, encoding="utf-8")
    if photo_width:
        size = photo_width, photo_width * 2 // 3
        noise = Image.frombytes("RGB", size, chance.randbytes(3 * size[0] * size[1]))
        noise.filter(ImageFilter.GaussianBlur(1)).save(folder / "photo.jpg", quality=90)
    return folder
