from punchboard.checks.composition import composition
from punchboard.cli.composition import say_composition
from punchboard.manifest import load


def test_composition_counts_pieces_by_field_and_a_board_by_its_spaces(harbour):
    goods, coins, board = composition(load(harbour()))
    assert goods.counts["colour"] == {"white": 18, "red": 2}
    assert goods.assumed == ("Silk is rare.",)
    assert (coins.pieces, coins.assumed) == (10, ())
    assert board.counts["kind"] == {"port": 3, "land": 6, "sea": 1, "wall": 2}


def test_the_table_shows_a_designers_text_as_text(write_game, capsys):
    manifest = 'name: A\ncomponents: {cards: {items: ["[/bold]"], assumed: "[red]A guess."}}'
    say_composition(load(write_game(manifest)))
    shown = capsys.readouterr().out
    assert "[/bold] (×1)" in shown
    assert "[red]A guess." in shown
