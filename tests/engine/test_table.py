from collections import Counter
from random import Random

import pytest

from punchboard.engine import number, set_up
from punchboard.manifest import load
from punchboard.model.problem import GameError

MANIFEST = """
    name: Ages
    players: 2-3
    components:
      events:
        back: {template: back, show: {title: age}}
        every_combination_of: {age: [2, 1], event: [flood, feast, fair, fire]}
      goods: {every_combination_of: {cost: 1 to 6}, copies: 2}
      coins: {size: 20 mm, copies: 9}
      die: {die: [2, 2, 2, 2, 2, 5]}
    setup:
      - {stack: events, by: age}
      - {shuffle: goods}
      - {deal: 2, from: goods, to: each player}
      - {deal: 1, from: goods, to: each player, into: secret, face: down}
      - {deal: 1, from: goods, to: market, face: up, players: 3}
      - {deal: 2, from: coins, to: first player, into: coins}
"""


@pytest.fixture
def game(write_game):
    return load(write_game(MANIFEST))


def ids(table):
    return [[piece.id for piece in zone] for zone in table.zones]


def test_a_seed_gives_one_table_and_another_seed_another(game):
    assert ids(set_up(game, 2, 5)) == ids(set_up(game, 2, 5)) != ids(set_up(game, 2, 6))


def test_stacking_keeps_the_order_and_shuffles_within_it(game):
    decks = [set_up(game, 2, seed).zone("events") for seed in range(20)]
    assert {tuple(number(card, "age") for card in deck) for deck in decks} == {(1,) * 4 + (2,) * 4}
    assert len({deck.top for deck in decks}) == 4


def test_a_step_is_done_only_for_its_player_counts(game):
    assert len(set_up(game, 3).zone("market")) == 1
    with pytest.raises(LookupError, match="no zone"):
        set_up(game, 2).zone("market")


def test_a_player_count_outside_the_game_is_refused(game):
    with pytest.raises(GameError, match="from 2 to 3"):
        set_up(game, 4)


def test_a_seat_sees_its_hand_and_only_the_backs_of_the_rest(game):
    table = set_up(game, 2)
    view = table.view(0)
    assert view.zone("hand", 0).pieces == table.zone("hand", 0).pieces
    hidden = [*view.zone("hand", 1), *view.zone("secret", 0), *view.zone("goods")]
    assert len(hidden) == 9
    assert len(set(hidden)) == 1
    assert hidden[0].fields == {}
    assert view.zone("events").top.fields == {"title": 1}


def test_a_view_holds_no_luck_and_no_way_back_to_the_table(game):
    table = set_up(game, 2)
    before, view = ids(table), table.view(0)
    view.deal(1, view.zone("hand", 0), view.zone("goods"))
    assert ids(table) == before
    with pytest.raises(ValueError, match="guess"):
        view.shuffle(view.zone("goods"))


def test_a_guess_keeps_what_is_seen_and_deals_the_rest_behind_the_right_backs(game):
    table = set_up(game, 2)
    guesses = [table.view(0).guess(Random(seed)) for seed in range(10)]
    for guess in guesses:
        assert Counter(piece for zone in guess.zones for piece in zone) == Counter(game.pieces)
        assert guess.zone("hand", 0).pieces == table.zone("hand", 0).pieces
        assert [number(card, "age") for card in guess.zone("events")] == [1] * 4 + [2] * 4
    assert len({guess.zone("hand", 1).pieces for guess in guesses}) > 1


def test_a_peek_lasts_until_the_zone_changes(game):
    table = set_up(game, 2)
    deck = table.zone("goods")
    table.peek(deck, 1)
    assert (deck.shows_to(0), deck.shows_to(1)) == (False, True)
    table.deal(1, deck, table.zone("hand", 0))
    assert not deck.shows_to(1)


def test_a_piece_cannot_be_moved_from_where_it_is_not_or_twice(game):
    table = set_up(game, 2)
    before, deck, hand = ids(table), table.zone("goods"), table.zone("hand", 0)
    with pytest.raises(ValueError, match="is not in"):
        table.move(hand.top, deck, hand)
    with pytest.raises(ValueError, match="twice"):
        table.move([deck.top, deck.top], deck, hand)
    assert ids(table) == before


def test_a_die_rolls_its_printed_faces(game):
    table = set_up(game, 2)
    assert {table.roll("die") for _ in range(60)} == {2, 5}


@pytest.mark.parametrize("mixing", ["{shuffle: cats}", "{take: 6, from: cats, to: deck}"])
def test_a_card_shuffled_into_another_deck_cannot_be_told_from_it(write_game, mixing):
    manifest = f"""
        name: Bombs
        components:
          cats: {{back: back, copies: 5}}
          bombs: {{back: back}}
          dogs: {{back: back, items: [{{name: Pug}}, {{name: Collie}}]}}
        setup: [{{deal: 1, from: bombs, to: cats}}, {mixing}]
    """
    view = set_up(load(write_game(manifest)), 1).view(0)
    deck = max(view.zones, key=len)
    assert (len(deck), len(set(deck))) == (6, 1)
    guesses = [view.guess(Random(seed)) for seed in range(20)]
    assert {guess.zone(deck.name).top.component for guess in guesses} == {"cats", "bombs"}
    assert {dog.component for guess in guesses for dog in guess.zone("dogs")} == {"dogs"}
