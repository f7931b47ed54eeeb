"""The plan's pages open for unusual classes and dates, and looking at them stores nothing."""

import pytest
from django.urls import reverse

from classroom.classes.models import Pupil
from classroom.planning import changes
from tests.every_table import every_row

ODD = {
    "no pupil": lambda term: Pupil.objects.all().delete(),
    "one pupil": lambda term: Pupil.objects.exclude(pk=term.pupils[0].pk).delete(),
    "TPS only": lambda term: Pupil.objects.update(section="PS", is_tps=True),
    "no place": lambda term: term.has(places=[]),
    "one school day": lambda term: term.has(weekdays=[2]),
    "summer": lambda term: term.go_to(29),
    "past the known holidays": lambda term: term.go_to(160),
}


def stored():
    return {table: rows for table, rows in every_row().items() if table != "evidence_storedsummary"}


@pytest.mark.parametrize("odd", ODD)
def test_they_open_and_store_nothing(term, owner, client_of, odd):
    term.note(term.pupils, 2, days_ago=3)
    changes.fix(*term.today("teacher"))
    ODD[odd](term)
    client, today = client_of(owner), term.plan.today
    before = stored()
    for name, query in (
        ("planning:today", {}),
        ("planning:period", {}),
        ("planning:period", {"week": today}),
        ("planning:change", {"day": today, "place": "teacher"}),
        ("planning:groups", {}),
        ("progress:carnet_help", {}),
    ):
        assert client.get(reverse(name, args=[term.school_class.pk]), query, follow=True).status_code == 200
    assert stored() == before
