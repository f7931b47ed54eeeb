"""The board through its addresses: opening, pressing, undoing, calling children, and the teacher's word."""

import json
from collections import Counter
from datetime import timedelta

import pytest
from django.db.models import F
from django.http import QueryDict
from django.urls import reverse
from django.utils import timezone

from classroom.backups.erasure.erasing import erase_pupil
from classroom.board.addresses import BoardAddress
from classroom.board.keeping import play_of
from classroom.board.models import BoardCall, BoardGame, BoardMoment
from classroom.classes.absences import absent_on, mark_absent
from classroom.classes.enrolment import NewPupil, enrol
from classroom.classes.models import Absence, ClassWeek, Pupil, SchoolClass
from classroom.evidence.models import Answer, Note
from classroom.planning.models import Activity
from classroom.planning.plan import Plan
from classroom.sessions.room import store
from games.catalogue import all_games
from games.engine.prompts import Gesture
from games.version import Version
from tests.answering import answered
from tests.every_table import every_row
from tests.seated import more_pupils, opened, sit


class Screen:
    """The board's page, as its script uses it."""

    def __init__(self, client, school_class, game="puce", among=(), query=(), **options):
        self.client = client
        query = {"game": game, "options": json.dumps({"first": 0, **options}), **dict(query)}
        query["pupils"] = ",".join(str(pupil.pk) for pupil in among)
        self.address = reverse("board:board", args=[school_class.pk], query=query)
        self.reload()

    def reload(self):
        context = self.client.get(self.address).context
        self.presses, self.setup = context["presses"], context["setup"]
        self.snapshot = json.loads(json.dumps(context["snapshot"]))
        return self.play

    @property
    def play(self):
        return self.snapshot["play"]

    def press(self, kind, **fields):
        sent = {"type": kind, "revision": self.snapshot["revision"], **fields}
        reply = self.client.post(self.presses, sent, content_type="application/json").json()
        self.snapshot = reply.get("snapshot", self.snapshot)
        return reply["error"]

    def start(self, teams=2):
        self.press("start", teams=teams)
        return self

    def next(self):
        if self.play["choices"]:
            error = self.press("play", gesture=self.play["choices"][0])
        else:
            error = self.press("reveal") if self.play["lesson"] else self.press("step", to="next")
        assert not error

    def until(self, holds):
        while not holds(self.play):
            self.next()

    def children(self, count):
        """Play that many turns, the present one first, and return their children."""
        called = {}
        while len(called) < count or self.play["turn"] in called:
            if self.play["child"]:
                called[self.play["turn"]] = self.play["child"]
            self.next()
        return list(called.values())


@pytest.fixture
def screen(owner_client, school_class, pupils):
    return Screen(owner_client, school_class, target=60)


def test_an_address_opens_her_version_and_stores_nothing(owner_client, school_class, pupils):
    before = every_row()
    screen = Screen(owner_client, school_class, target=7)
    assert (screen.play, screen.setup["line_ups"]) == (None, [1, 2, 3, 4])
    assert every_row() == before
    assert screen.start().play["view"]["board"]["widget"]["length"] == 7


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ({"game": "belote"}, "belote"),
        ({"game": "puce", "pupils": "Léa"}, "illisible"),
        ({"game": "puce", "pupils": "9" * 30}, "plus dans la classe"),
        ({"game": "puce", "options": "[" * 5000}, "illisibles"),
        ({"game": "puce", "options": "{"}, "illisibles"),
        ({"game": "puce", "options": '{"target": 0}'}, "target"),
        ({"game": "puce", "options": '{"first": 9}'}, "first"),
    ],
)
def test_a_wrong_address_names_its_fault_above_the_games(owner_client, school_class, query, cause):
    page = owner_client.get(reverse("board:board", args=[school_class.pk], query=query), follow=True)
    assert page.request["PATH_INFO"] == reverse("catalogue:list", args=[school_class.pk])
    assert cause in "".join(map(str, page.context["messages"]))


def test_a_bad_press_says_why_and_changes_nothing(screen):
    screen.start()
    before = every_row()
    assert "équipes" in screen.press("start", teams=9)
    assert "équipes" in screen.press("start", teams=0)
    assert "type" in screen.press("dance")
    assert screen.press("play", gesture={"tap": "cell:3"})
    assert screen.press("verdict", verdict="right")
    assert screen.press("attendance", pupil=10**30, absent=True)
    for opening in ("[", '{"a":', '{"guess":[', '{"type":"reveal","revision":1,"guess":{"a":['):
        assert screen.client.post(screen.presses, opening * 9000, "application/json").status_code == 400
    assert every_row() == before


def test_a_second_click_does_nothing_and_a_reload_shows_the_same(screen):
    screen.start()
    first = screen.snapshot
    screen.next()
    after, screen.snapshot = screen.snapshot, first
    screen.next()
    assert screen.snapshot == after
    assert screen.reload() == after["play"]


def test_undoing_goes_back_through_every_screen_and_buys_no_other_throw(screen):
    screen.start()
    seen = []
    for _press in range(12):
        seen.append(screen.play)
        screen.next()
    last = screen.play
    for earlier in reversed(seen):
        screen.press("step", to="back")
        assert screen.play == earlier
    assert BoardCall.objects.count() == 1
    for _press in seen:
        screen.next()
    assert screen.play == last


def test_every_child_comes_before_any_comes_twice_across_games(screen, owner_client, school_class, pupils):
    first = screen.start().children(4)
    teams = {pupil["id"]: pupil["team"] for pupil in screen.snapshot["pupils"]}
    assert [teams[child] for child in first] == [0, 1, 0, 1]
    second = Screen(owner_client, school_class, target=59).start(teams=3).children(5)
    third = Screen(owner_client, school_class, target=58).start(teams=1).children(3)
    assert len(set(first + second[:2])) == len(pupils)
    assert Counter(first + second + third) == {pupil.pk: 2 for pupil in pupils}


def test_opening_shows_the_first_move_of_every_game_and_then_goes_on_with_it(
    owner_client, school_class, pupils
):
    for game in all_games():
        screen = Screen(owner_client, school_class, game, query={"options": ""})
        assert not screen.press("open")
        assert screen.play["child"], game
        assert screen.play["task"], game
    screen.next()
    left = screen.play
    screen.reload()
    screen.press("open")
    assert screen.play == left


@pytest.mark.parametrize("ends", [True, False])
def test_a_child_who_was_called_and_did_not_play_keeps_his_place(screen, owner_client, school_class, ends):
    screen.start().children(2)
    called = screen.play["child"]
    if ends:
        screen.press("step", to="end")
    assert Screen(owner_client, school_class, target=59).start().play["child"] == called


def test_children_come_equally_often_when_most_of_a_team_is_absent(owner_client, school_class, pupils):
    more_pupils(school_class, 6)
    screen = Screen(owner_client, school_class, target=60).start(teams=4)
    teams = {pupil["id"]: pupil["team"] for pupil in screen.snapshot["pupils"]}
    for pupil in [pupil for pupil, team in teams.items() if team == 0][:2]:
        screen.press("attendance", pupil=pupil, absent=True)
    called = screen.children(20)
    assert list(Counter(called).values()) == [2] * 10
    assert [teams[child] for child in called[:4]] == [0, 1, 2, 3]


def test_a_child_passed_over_is_not_absent_and_comes_first_in_the_next_round(screen, school_class):
    shy = screen.start(teams=1).play["child"]
    screen.press("step", to="another-child")
    assert (screen.children(6).index(shy), absent_on(school_class)) == (5, set())


def test_undoing_another_child_brings_the_first_back_and_leaves_the_game(screen):
    screen.start().next()
    screens = []
    for _press in range(2):
        screens.append(screen.play)
        screen.press("step", to="another-child")
    assert len({play["child"] for play in (*screens, screen.play)}) == 3
    for earlier in reversed(screens):
        screen.press("step", to="back")
        assert screen.play == earlier


def test_an_absence_is_the_same_at_the_board_and_in_a_session_and_lasts_a_day(screen, school_class, pupils):
    session = opened(school_class, pupils)
    away = screen.start(teams=1).play["child"]
    screen.press("attendance", pupil=away, absent=True)
    assert not store.current(session.pk).may_sit(away)
    other = Pupil.objects.get(pk=screen.play["child"])
    mark_absent(other)
    screen.press("open")
    assert {away, other.pk}.isdisjoint(screen.children(4))
    Absence.objects.update(day=F("day") - timedelta(days=1))
    assert set(screen.children(2)) == {away, other.pk}


def test_a_group_has_its_own_game_and_only_its_pupils_are_called(screen, owner_client, school_class, pupils):
    whole_class = screen.start().play
    group = Screen(owner_client, school_class, among=pupils[3:], target=60)
    group.press("open")
    assert Counter(group.children(6)) == {pupil.pk: 2 for pupil in pupils[3:]}
    assert len(group.snapshot["pupils"]) == 3
    assert screen.reload() == whole_class


def test_the_plan_hears_of_a_game_at_its_first_move_and_not_as_it_opens(owner_client, school_class, pupils):
    group = Screen(owner_client, school_class, among=pupils[3:])
    mark_absent(pupils[5])
    group.press("open")
    assert not Activity.objects.exists()
    group.children(2)
    (played,) = (each for each in Plan(school_class).on(timezone.localdate()) if each.is_done)
    assert (played.version.slug, set(played.pupils)) == ("puce", set(pupils[3:5]))


def test_a_section_that_has_the_board_only_is_called_and_a_tps_is_not(owner_client, school_class):
    _tps, ps = enrol(school_class, [NewPupil("Tom", section="TPS"), NewPupil("Pia", section="PS")])
    ClassWeek.objects.create(school_class=school_class, screens={"PS": "board"})
    assert Screen(owner_client, school_class, target=60).start().children(3) == [ps.pk] * 3


def test_each_child_is_asked_numbers_within_reach(owner_client, school_class):
    small, able, behind = enrol(
        school_class, [NewPupil("Pia", section="PS"), *(NewPupil(name, section="GS") for name in "AB")]
    )
    for skill in ("give", "count", "compare", "add"):
        answered(able, "1" * 12, skill, number=12)
        answered(behind, "1" * 8, skill, number=2)
        answered(behind, "0" * 12, skill, number=4)

    def asked(pupil):
        screen, numbers = Screen(owner_client, school_class, "gain-du-roi", [pupil], {"preset": "GS"}), []
        screen.press("open")
        address = BoardAddress.from_query(school_class, QueryDict(screen.presses.partition("?")[2]))
        while not (position := play_of(address).position).match.over:
            numbers += [position.question.number] if position.question else []
            screen.next()
        return max(numbers)

    assert max(asked(small), asked(behind)) <= 6 < asked(able)


def test_the_game_goes_on_with_nobody_to_call_and_calls_a_newcomer(owner_client, school_class):
    screen = Screen(owner_client, school_class).start()
    assert screen.play["child"] is None
    (rose,) = enrol(school_class, [NewPupil("Rose")])
    screen.next()
    assert screen.play["child"] == rose.pk


def test_only_her_word_is_evidence_and_she_can_change_it_or_take_it_back(screen, owner_client):
    screen.start().until(lambda play: play["reveal"])
    assert not Answer.objects.exists()
    child, said = (
        screen.play["child"],
        Answer.objects.values_list("pupil", "skill", "game", "correct", "setting"),
    )
    for verdict, *stored in [
        ("wrong", False, "observed"),
        ("helped", False, "helped"),
        ("right", True, "observed"),
    ]:
        screen.press("verdict", verdict=verdict)
        assert list(said.all()) == [(child, "track", "puce", *stored)]
    assert "observé par un adulte" in owner_client.get(reverse("progress:answers", args=[child])).text
    screen.press("verdict", verdict=None)
    assert not said.exists()
    screen.press("verdict", verdict="right")
    screen.next()
    screen.press("step", to="back")
    assert (screen.play["reveal"]["verdict"], said.count()) == ("right", 1)
    screen.press("step", to="back")
    assert not said.exists()
    assert not Note.objects.exists()


def test_a_miss_keeps_the_answer_that_the_child_touched_and_the_time_of_its_reveal(
    screen, school_class, clock
):
    screen.start().until(lambda play: play["reveal"])
    screen.press("step", to="back")
    version = Version.stored_in(BoardGame.objects.get())
    question = play_of(BoardAddress(school_class, version)).position.question
    wrong = next(tap for tap in question.task.taps if Gesture.of(tap) not in question.rights)
    screen.press("reveal", guess={"tap": wrong})
    shown = timezone.now()
    clock.advance(90)
    screen.press("verdict", verdict="wrong")
    assert Answer.objects.values_list("given", "time").get() == (int(wrong.partition(":")[2]), shown)


def test_a_child_with_no_screen_is_in_no_team_and_never_called(screen, pupils):
    called = screen.start().play["child"]
    Pupil.objects.exclude(pk=next(pupil.pk for pupil in pupils if pupil.pk != called)).update(no_screen=True)
    only = Pupil.objects.get(no_screen=False).pk
    seen = set()
    for _press in range(12):
        screen.next()
        seen.add(screen.play["child"])
    assert seen - {None} == {only}
    assert [pupil["id"] for pupil in screen.snapshot["pupils"]] == [only]


def test_a_wrong_guess_is_shown_beside_the_answer(screen):
    screen.start().next()
    screen.press("reveal", guess={"tap": "cell:9"})
    assert screen.play["words"]["hint"] == "On avait dit 9."
    assert screen.play["choices"] == screen.play["rights"] != [{"tap": "cell:9"}]


def test_she_can_say_that_a_team_spoke(owner_client, school_class, pupils):
    screen = Screen(owner_client, school_class, "progression-muette").start(teams=1)
    (signal,) = screen.play["signals"]
    screen.press("signal", move=signal["move"])
    assert "Chut" in screen.play["words"]["title"]


def test_an_open_session_is_left_as_it_was(screen, school_class, pupils):
    opened(school_class, pupils[:2])
    sit(pupils[0])
    before = every_row()
    screen.start().children(3)
    assert all(
        table.startswith(("board_", "period_", "evidence_storedsummary"))
        for table, rows in every_row().items()
        if rows != before[table]
    )


def test_a_game_can_be_resumed_until_it_ends_its_rules_change_or_the_year_turns(
    screen, owner_client, school_class
):
    screen.start().children(2)
    left = screen.play
    ended = Screen(owner_client, school_class, "cochon").start()
    ended.press("step", to="end")
    ended.press("open")
    assert (ended.play["is_first"], screen.reload()) == (True, left)
    BoardGame.objects.update(rules_version=0)
    assert screen.reload() is None
    assert screen.start().play["turn"] == 1
    SchoolClass.objects.update(year_turned_at=timezone.now())
    assert screen.reload() is None


@pytest.mark.django_db(transaction=True)
def test_erasing_the_child_at_the_board_leaves_nothing_of_her_and_the_game_goes_on(screen):
    child = Pupil.objects.get(pk=screen.start().play["child"])
    assert not BoardMoment.objects.filter(position__contains=child.first_name).exists()
    erase_pupil(child)
    assert screen.reload()["child"] is None
    screen.next()
    assert screen.play["child"] not in {None, child.pk}
