"""What a kit or an export must say of art that others drew."""

from punchboard import files
from punchboard.icons import game_icons
from punchboard.model import limits
from punchboard.model.game import Game
from punchboard.pipeline.catalogue.loading import load_words
from punchboard.pipeline.catalogue.words import Words
from punchboard.render.icons import credit_files
from punchboard.render.renderer import Faces
from punchboard.render.text import emoji
from punchboard.source.decoding import decode


def art_credits(game: Game, faces: Faces, words: Words | None = None) -> tuple[str, ...]:
    """The icons' credits, and the emoji's if a face shows one."""
    words = words or load_words(game)[0]
    fonts = {font.path for face in faces.drawn.values() for font in face.fonts}
    # A credit file that the designer wrote or changed is printed as it is.
    fetched = {game_icons.CREDIT.strip(): words.text("credit.icons")}
    icons = (fetched.get(credit, credit) for credit in icon_credits(game))
    return (*icons, *([words.text("credit.emoji")] if emoji.needs_credit(fonts) else []))


def icon_credits(game: Game) -> list[str]:
    """The words of each credit file in the game's `icons/` folder."""
    texts = (files.read_bytes(path, limits.FILE_BYTES) for path in credit_files(game.folder))
    return list(filter(None, (decode(text).text.strip() for text in texts)))
