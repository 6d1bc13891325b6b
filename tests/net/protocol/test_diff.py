from random import Random

import pytest
from msgspec import Struct

from wordparty.net.protocol.codec import Garbled, builtins, pack, typed, unpack
from wordparty.net.protocol.diff import diff, patch
from wordparty.net.protocol.view_diff import ViewDiffs, patched


def any_value(rng, depth=3):
    kind = rng.randrange(5 if depth else 3)
    if kind < 3:
        return (rng.randrange(2, 5), rng.choice("ab"), None)[kind]
    items = [any_value(rng, depth - 1) for _ in range(rng.randrange(5))]
    return tuple(items) if kind == 3 else {rng.choice("wxyz"): item for item in items}


def test_a_diff_turns_any_value_into_any_other_and_leaves_the_old_one_alone():
    rng = Random(1)
    for _ in range(20_000):
        old, new = any_value(rng), any_value(rng)
        before = pack(old)
        assert patch(old, unpack(pack(diff(old, new)))) == new
        assert pack(old) == before


class Inner(Struct, tag=True):
    value: object


class Outer(Struct):
    a: object
    b: object


class Row(Struct, array_like=True):
    value: object


class Terse(Struct, omit_defaults=True):
    value: object = None


def any_struct(rng, depth=3):
    if not depth or rng.random() < 0.2:
        return any_value(rng, 1)
    one, other = any_struct(rng, depth - 1), any_struct(rng, depth - 1)
    return rng.choice((Inner(one), Row(one), Terse(one), Outer(one, other), (one, other)))


def test_a_diff_of_structs_fits_them_as_they_are_stored():
    rng = Random(4)
    for _ in range(20_000):
        old, new = any_struct(rng), any_struct(rng)
        assert patch(unpack(pack(old)), unpack(pack(diff(old, new)))) == unpack(pack(new))


def test_reusing_another_seats_diff_changes_nothing():
    rng = Random(2)

    def any_view():
        return Outer(*(rng.choice((Inner, lambda value: value))(any_value(rng, 1)) for _ in "ab"))

    for _ in range(10_000):
        old, new, their_old, their_new = (any_view() for _ in range(4))
        their_old.a, their_new.a = old.a, new.a
        diffs = ViewDiffs()
        diffs.between(their_old, their_new)
        change = diffs.between(old, new)
        assert change == ViewDiffs().between(old, new)
        assert builtins(patched(old, unpack(pack(change)))) == builtins(new)


def test_rows_that_move_or_stay_are_not_sent_again():
    rng = Random(3)
    for _ in range(2_000):
        old, new = (
            tuple(Inner(c * 9) for c in rng.choices("abcd", k=rng.randrange(6))) for _ in "on"
        )
        sent = pack(ViewDiffs().between(old, new))
        assert typed(patched(old, unpack(sent)), tuple[Inner, ...]) == new
        assert not any(row.value.encode() in sent for row in old)


def test_a_diff_does_not_tell_which_of_two_alike_rows_has_moved():
    one, other, third = Inner("face down"), Inner("face down"), Inner("face up")
    old = one, other, third
    assert ViewDiffs().between(old, (third, one)) == ViewDiffs().between(old, (third, other))


def test_tuples_and_integers_as_keys_survive_a_snapshot_and_a_diff():
    kind = dict[tuple[int, int], dict[int, str]]
    old, new = {(0, 0): {1: "a"}}, {(0, 0): {1: "b", 2: "c"}, (0, -1): {}}
    change = unpack(pack(diff(builtins(old), builtins(new))))
    assert typed(patch(unpack(pack(old)), change), kind) == new


def test_a_bounded_log_costs_only_its_new_line():
    log = tuple({"number": n, "text": f"line {n}"} for n in range(61))
    assert len(pack(diff(log[:60], log[1:]))) < len(pack(log[-1])) + 8


@pytest.mark.parametrize("data", [b"", b"\xc1", b"\x81\x80\x02", b"\x91" * 5000, b"\xdd\xff" * 3])
def test_what_is_not_our_msgpack_is_garbled(data):
    with pytest.raises(Garbled):
        unpack(data)
