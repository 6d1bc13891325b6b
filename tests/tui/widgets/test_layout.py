from itertools import combinations
from random import Random

from textual.geometry import Size

from wordparty.tui.widgets.layout import Claim, Shape, arrange

FOLDED = Shape(0, 0, -8)


def test_spare_rows_go_to_the_zone_that_can_grow():
    table, hand = Claim((Shape(40, 5),), "both"), Claim((Shape(40, 4),), "across")
    places = arrange((table, hand), Size(80, 20))
    assert [place.region for place in places] == [(0, 0, 80, 16), (0, 16, 80, 4)]


def test_an_aside_folds_before_the_table_shrinks():
    table = Claim((Shape(40, 10, 40), Shape(40, 4, 0)), "both")
    aside = Claim((Shape(40, 3, 10), FOLDED))
    for rows, heights in ((13, [10, 3]), (12, [12, 0])):
        assert [each.region.height for each in arrange((table, aside), Size(60, rows))] == heights


def test_a_hand_goes_beside_a_board_that_needs_the_height():
    board, hand = Claim((Shape(40, 12),), "both", "left"), Claim((Shape(20, 9),), "", "either")
    left, right = (place.region for place in arrange((board, hand), Size(80, 14)))
    assert left.right < right.x and left.height == 14


def test_whatever_is_claimed_no_two_zones_overlap():
    random = Random(3)
    for _ in range(200):
        claims = tuple(
            Claim(
                tuple(Shape(*(random.randint(1, most) for most in (70, 9, 60))) for _ in range(3)),
                random.choice(("", "across", "both")),
                random.choice(("alone", "left", "either")),
            )
            for _ in range(random.randint(0, 5))
        )
        places = arrange(claims, Size(random.randint(1, 90), random.randint(1, 30)))
        assert len(places) == len(claims)
        assert not any(a.region.overlaps(b.region) for a, b in combinations(places, 2))
