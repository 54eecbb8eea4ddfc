import pytest


@pytest.fixture
def trevi(position):
    """Seat 0 holds these cards. The lucky number is 1, and pile 1 shows the blue 7."""

    def deal(*hand, prize=8, last_round=False, game="trevi"):
        at = position(game)
        at.lay(at.zone("hand", 0), *hand, rest_to=at.zone("fountain"))
        at.lay(at.zone("round"), "plus-1")
        at.lay(at.zone("prize"), *["lucky-token"] * prize, rest_to=at.zone("tokens"))
        if last_round:
            at.lay(at.zone("round deck"), rest_to=at.zone("rounds"))
        return at

    return deal


def chain(at, *cards, pile="pile 1"):
    for card in cards:
        at.do("play", card, pile)
    at.do("end chain")


LUCKY = ("blue-minus-4", "red-minus-4", "red-2")


def test_setup_gives_seven_cards_four_piles_and_five_rounds_with_the_first_prize(position):
    at = position("trevi", 5)
    assert [len(at.zone("hand", seat)) for seat in range(5)] == [7] * 5
    assert [at.zone(f"pile {n}").top.fields["number"] for n in range(1, 5)] == [7] * 4
    assert (len(at.zone("round")), len(at.zone("round deck"))) == (1, 4)
    assert len(at.zone("prize")) == at.zone("round").top.fields["tokens"]


def test_a_starting_card_is_matched_only_by_colour(trevi):
    assert trevi("red-3").targets("play") == {"pile 3"}


def test_a_card_matches_by_colour_or_by_number_whatever_its_sign(trevi):
    at = trevi("blue-4", "blue-1", "red-minus-4", "red-3")
    at.do("play", "blue-4")
    assert {move.piece.item.id for move in at.offered("play")} == {"blue-1", "red-minus-4"}


def test_a_chain_stays_on_one_pile_and_rules_out_drawing(trevi):
    at = trevi("blue-4", "red-4")
    at.do("play", "blue-4")
    assert (at.targets("play"), at.offered("draw")) == ({"pile 1"}, [])


def test_the_base_card_cannot_score_alone(trevi):
    assert trevi("red-3").offered("end chain") == []


def test_a_lucky_chain_counts_the_base_card_and_wins_a_token_a_card(trevi):
    at = trevi(*LUCKY)
    chain(at, *LUCKY)
    assert (at.rules.scores(), len(at.zone("prize")), at.rules.seat) == ([3, 0], 5, 1)


def test_a_chain_that_passes_the_lucky_number_wins_nothing_and_leaves_a_new_base(trevi):
    at = trevi(*LUCKY, "red-1")
    chain(at, *LUCKY, "red-1")
    assert (at.rules.scores(), at.holds("pile 1")[0]) == ([0, 0], "red-1")


def test_a_short_prize_gives_what_is_left_and_the_next_round_begins(trevi):
    at = trevi(*LUCKY, prize=2)
    coming = at.zone("round deck").top
    chain(at, *LUCKY)
    assert (at.rules.scores(), at.zone("round").top) == ([2, 0], coming)
    assert len(at.zone("prize")) == coming.fields["tokens"]


def test_drawing_takes_two_cards_and_the_turn(trevi):
    at = trevi("red-3")
    at.do("draw")
    assert (len(at.zone("hand", 0)), at.rules.seat) == (3, 1)


def test_a_hand_over_seven_must_discard_down(position):
    at = position("trevi")
    at.do("draw")
    assert {move.action for move in at.rules.moves()} == {"discard"}
    at.do("discard")
    at.do("discard")
    assert (len(at.zone("hand", 0)), len(at.zone("discards")), at.rules.seat) == (7, 2, 1)


def test_an_empty_deck_is_made_of_the_covered_cards_and_not_the_discards(trevi):
    at = trevi()
    at.lay(at.zone("pile 1"), "red-1", "red-2", "blue-2")
    at.lay(at.zone("fountain"), rest_to=at.zone("discards"))
    at.do("draw")
    assert sorted(at.holds("hand", 0)) == ["blue-2", "red-2"]
    assert (at.holds("pile 1"), at.holds("fountain")) == (["red-1", "blue"], [])


def test_when_nobody_can_act_the_game_is_scored_as_it_stands(trevi):
    at = trevi("red-3")
    at.lay(at.zone("pile 3"), "green-1")
    at.lay(at.zone("winnings", 0), *["lucky-token"] * 3)
    for zone in (at.zone("fountain"), at.zone("hand", 1)):
        at.lay(zone, rest_to=at.zone("discards"))
    at.do("pass")
    at.do("pass")
    assert (at.rules.moves(), at.rules.scores()) == ([], [2, 0])


@pytest.mark.parametrize(
    ("reply", "holder"),
    [
        (("green-minus-4", "yellow-minus-4", "yellow-2"), 0),
        (("green-minus-5", "green-minus-3", "green-1", "yellow-1"), 1),
    ],
)
def test_the_highest_combo_moves_only_for_a_longer_scoring_chain(trevi, reply, holder):
    at = trevi(*LUCKY)
    at.lay(at.zone("hand", 1), *reply, rest_to=at.zone("fountain"))
    chain(at, *LUCKY)
    chain(at, *reply, pile="pile 2")
    assert at.rules.scores() == [3, len(reply)]
    assert at.holds("combo", holder) == ["highest-combo"]


def test_the_last_prize_ends_the_game_and_each_card_in_hand_costs_a_token_down_to_zero(trevi):
    at = trevi(*LUCKY, "green-1", prize=3, last_round=True)
    assert not at.rules.is_over()
    chain(at, *LUCKY)
    assert at.rules.is_over()
    assert (at.rules.scores(), at.rules.winners()) == ([2, 0], [0])


def test_the_highest_combo_breaks_a_tie(trevi):
    at = trevi(*LUCKY, prize=3, last_round=True)
    at.lay(at.zone("hand", 1), rest_to=at.zone("fountain"))
    at.lay(at.zone("winnings", 1), *["lucky-token"] * 3)
    chain(at, *LUCKY)
    assert (at.rules.scores(), at.rules.winners()) == ([3, 3], [0])


def test_the_lucky_number_is_read_from_the_card(trevi, edited):
    at = trevi("blue-2", game=edited("trevi", ("lucky: 1,", "lucky: 9,")))
    chain(at, "blue-2")
    assert at.rules.scores() == [1, 0]
