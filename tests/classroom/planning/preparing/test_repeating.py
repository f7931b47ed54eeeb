"""Playing a session again."""

from django.urls import reverse

from classroom.sessions.seating.admission import current_session
from classroom.sessions.seating.lifecycle import close_session, open_session, prepare_session
from tests.seated import give, opened, planned, seen, sit, tables_of


def launch(client, session):
    return client.post(reverse("planning:repeat", args=[session.pk]), follow=True)


def test_a_played_session_is_repeated_in_one_click(school_class, pupils, owner_client):
    session = opened(school_class, pupils[:1], pupils[1:4], game="puce", real_dice=True)
    sit(pupils[0])
    close_session(session)
    page = owner_client.get(reverse("planning:current", args=[school_class.pk]))
    assert [each.games for each in page.context["recent"]] == [["La puce"]]
    launch(owner_client, session)
    again = current_session(school_class.pk)
    assert (again.real_dice, tables_of(again)) == (True, [pupils[:1], pupils[1:4]])


def test_repeating_brings_back_everybody_who_came_in_turns(school_class, pupils, owner_client):
    session = opened(school_class, pupils[:3], pupils[3:], by_arrival=True, shared_tablets=True)
    sit(*pupils[:2])
    give(session, "next")
    close_session(session)
    launch(owner_client, session)
    assert [len(table) for table in tables_of(current_session(school_class.pk))] == [3, 3]


def test_repeating_keeps_each_tables_length_without_the_minutes_that_were_added(
    school_class, pupils, owner_client
):
    plans = [
        planned("puce", pupils[:1], minutes=10),
        planned("puce", pupils[1:3]),
    ]
    session = open_session(prepare_session(school_class, plans))
    give(session, "more_time", table=seen(sit(pupils[0])).table)
    close_session(session)
    launch(owner_client, session)
    assert [table.minutes for table in current_session(school_class.pk).tables.all()] == [10, 15]
