"""Late children, moved children, and changing a table's game."""

from contextlib import suppress
from random import Random

import pytest

from classroom.sessions.models import Answer, Seat
from classroom.sessions.room import store
from classroom.sessions.seating import controls, joining, placing
from classroom.sessions.seating.moves import playing_tables
from games.catalogue import game_named
from games.table.referee import Refused
from tests.seated import company, connected_tablet, more_pupils, opened, seat_of, seen, sit, tables_of
from tests.stored_play import play_on


def test_a_late_child_takes_the_robots_place_in_a_game_under_way(school_class, pupils):
    session = opened(school_class, pupils[:1])
    first = sit(pupils[0])
    (late,) = more_pupils(school_class, 1)
    placing.seat_latecomer(session, late)
    assert seen(sit(late)).screen == "play"
    assert company(first) == ["Léa", late.display_name]


def test_a_late_child_joins_a_table_that_has_not_started(school_class, pupils):
    session = opened(school_class, pupils[:2], pupils[2:4])
    sit(pupils[0])
    sit(pupils[1])
    placing.seat_latecomer(session, pupils[5])
    assert tables_of(session) == [pupils[:2], [*pupils[2:4], pupils[5]]]
    with pytest.raises(Refused):
        placing.seat_latecomer(session, pupils[5])


def test_a_late_child_plays_with_the_robot_rather_than_wait(school_class, pupils):
    session = opened(school_class, pupils[:2])
    sit(pupils[0])
    sit(pupils[1])
    placing.seat_latecomer(session, pupils[5])
    assert company(sit(pupils[5])) == ["Maël", "Robot"]


def test_a_child_moved_mid_game_keeps_tablet_and_answers_and_plays_the_next_game(school_class, pupils):
    opened(school_class, pupils[:2], pupils[2:4], game="puce")
    moved, left, there, _other = (sit(pupil) for pupil in pupils[:4])
    rng = Random(0)
    while not pupils[0].answers.exists():
        play_on(seen(moved).table, rng, changes=1)
    placing.move_child(seat_of(pupils[0]), seat_of(pupils[2]).table)
    assert (seen(moved).screen, seen(moved).table) == ("wait", seen(there).table)
    assert company(left) == ["Robot", "Noé"]
    assert play_on(seen(left).table, rng).play.match.over
    placing.change_game(seat_of(pupils[0]).table, game_named("puce"), "")
    assert (seen(moved).screen, company(moved)) == ("play", ["Inès", "Adam", "Léa"])
    assert not Answer.objects.filter(seat=None).exists()


def test_a_full_table_refuses_one_more_and_says_why(school_class, pupils):
    session = opened(school_class, pupils[:2], pupils[2:4], game="grande-course")
    with pytest.raises(Refused, match="complète"):
        placing.move_child(seat_of(pupils[0]), seat_of(pupils[2]).table)
    assert tables_of(session) == [pupils[:2], pupils[2:4]]


def test_a_child_moved_from_a_shared_tablet_leaves_it_to_the_other(school_class, pupils):
    opened(school_class, pupils[:2], shared_tablets=True)
    tablet = sit(*pupils[:2])
    placing.move_child(seat_of(pupils[0]), None)
    assert (seen(tablet).seats, seat_of(pupils[0]).tablet) == ((1,), None)


def test_a_game_for_fewer_players_splits_the_table(school_class, pupils):
    session = opened(school_class, pupils[:5])
    tablets = [sit(pupil) for pupil in pupils[:5]]
    placing.change_game(session.tables.get(), game_named("grande-course"), "")
    assert [len(table) for table in tables_of(session)] == [2, 2, 1]
    assert {(seen(each).screen, seen(each).title) for each in tablets} == {("play", "La grande course")}


def test_taking_an_absent_child_out_starts_the_table(school_class, pupils):
    opened(school_class, pupils[:3])
    tablet, _other = sit(pupils[0]), sit(pupils[1])
    with pytest.raises(Refused):
        placing.remove_absent(seat_of(pupils[0]))
    placing.remove_absent(seat_of(pupils[2]))
    assert (seen(tablet).screen, company(tablet)) == ("play", ["Léa", "Noé"])


def test_starting_without_waiting_keeps_the_seat_of_who_is_missing(school_class, pupils):
    session = opened(school_class, pupils[:3])
    tablet = sit(pupils[0])
    placing.start_without_waiting(session.tables.get())
    assert [child.robot for child in seen(tablet).children] == [False, True, True]
    assert seen(sit(pupils[1])).screen == "play"


@pytest.mark.parametrize("seed", range(2))
def test_whatever_adults_and_children_do_nobody_loses_a_seat_or_an_answer(school_class, pupils, seed):
    rng = Random(seed)
    session = opened(school_class, pupils[:3], pupils[3:5], shared_tablets=True, by_arrival=seed % 2)
    tablets = [connected_tablet(school_class) for _ in range(4)]
    games = [game_named(slug) for slug in ("puce", "sultan", "grande-course", "dominos-classiques")]
    for _step in range(60):
        seat = rng.choice(Seat.objects.filter(pupil__isnull=False))
        table, tablet = rng.choice(playing_tables(session)), rng.choice(tablets)
        with suppress(Refused):
            match rng.randrange(10):
                case 0:
                    placing.move_child(seat, rng.choice([table, None]))
                case 1:
                    placing.change_game(table, rng.choice(games), "")
                case 2:
                    placing.start_without_waiting(table)
                case 3:
                    joining.leave(tablet, with_adult=True)
                case 4:
                    placing.seat_latecomer(session, pupils[5])
                case 5:
                    controls.free_seat(seat)
                case 6 if seen(tablet).screen == "play":
                    play_on(seen(tablet).table, rng, changes=8)
                case _:
                    chosen = rng.sample(pupils, rng.choice([1, 1, 2]))
                    joining.join(tablet, [pupil.pk for pupil in chosen], with_adult=True)
        seated = [pupil for each in tables_of(session) for pupil in each]
        assert len(seated) == len(set(seated))
        assert set(seated) >= set(pupils[:5])
        for each in playing_tables(session):
            room = store.current(each.pk)
            assert sum(bool(sitter.pupil_id) for sitter in room.sitters) <= game_named(each.game).seats[-1]
            assert not room.game or [one.position for one in each.seats.all()][: room.game.players] == [
                *range(room.game.players)
            ]
        for each in tablets:
            assert Seat.objects.filter(tablet=each).values("table").order_by().distinct().count() <= 1
    assert all(answer.seat.pupil == answer.pupil for answer in Answer.objects.all())
