"""The carnet de suivi, its vignettes and the summaries."""

import re
from html import unescape

import pytest
from django.urls import reverse
from django.utils.html import strip_tags

from classroom.evidence.topics import COMMON_TOPICS, HAND_TOPICS
from classroom.progress.carnets import sheets_of
from classroom.progress.illustrations import HEIGHT, WIDTH, illustration
from classroom.progress.models import Carnet
from games.counting.skills import SKILLS
from tests.answering import answered, noted


@pytest.fixture
def url(school_class):
    return lambda name: reverse(f"progress:{name}", args=[school_class.pk])


def test_a_carnet_has_successes_only_and_the_number_really_managed(owner_client, url, pupils):
    answered(pupils[0], "1" * 8, number=5)
    answered(pupils[0], "0" * 8, "add")
    page = owner_client.get(url("carnet_pages"), {"pupil": pupils[0].pk}).text
    assert "Je sais prendre 5 jetons." in strip_tags(page)
    assert "en tout" not in page
    assert "Noé" not in page


def test_no_child_gets_a_blank_page(owner_client, url, pupils):
    answered(pupils[0], "0" * 8)
    page = owner_client.get(url("carnet_pages")).text
    assert page.count("Je joue avec les nombres") == 1
    assert page.count("je découvre les nombres") == len(pupils) - 1


def test_what_she_unticks_and_writes_is_kept_and_a_later_success_is_not_lost(owner_client, url, pupils):
    for skill in ("give", "count", "digit"):
        noted(pupils[0], 3, skill)
    fields = {"offered": "give:3 count:3", "ticked": "count:3", "comment": "Bravo <Léa>"}
    sent = {f"{pupils[0].pk}-{name}": value for name, value in fields.items()}
    page = owner_client.post(url("carnets"), {**sent, "print": "pages"}, follow=True).text
    assert [success.key for success in sheets_of(pupils)[0].ticked] == ["count:3", "digit:3"]
    assert "Bravo &lt;Léa&gt;" in page
    assert "Je sais prendre" not in page


def test_a_comment_that_is_too_long_is_shown_again_and_nothing_is_saved(owner_client, url, pupils):
    sent = {f"{pupils[0].pk}-offered": "", f"{pupils[0].pk}-comment": "x" * 401}
    assert "x" * 401 in owner_client.post(url("carnets"), sent).text
    assert sheets_of(pupils)[0].carnet.comment == ""


def test_a_clash_on_one_pupil_spares_what_another_tab_wrote_for_the_others(owner_client, url, pupils):
    def sent_back(page, **changes):
        sent = {}
        for form in page.context["forms"]:
            shown = re.search(f'name="{form.prefix}-_shown" value="([^"]*)"', page.text)[1]
            comment = changes.get(form.sheet.pupil.first_name, form["comment"].value() or "")
            fields = {"offered": "", "_shown": unescape(shown), "comment": comment}
            sent |= {form.add_prefix(name): value for name, value in fields.items()}
        return owner_client.post(url("carnets"), sent)

    old_tab = owner_client.get(url("carnets"))
    sent_back(owner_client.get(url("carnets")), Léa="Ailleurs", Noé="Bravo Noé")
    refused = sent_back(old_tab, Léa="Ici")
    assert "Modifié entre-temps" in refused.text
    sent_back(refused)
    assert [sheet.carnet.comment for sheet in sheets_of(pupils[:2])] == ["Ici", "Bravo Noé"]


def test_vignettes_are_what_is_new_since_the_last_printing(owner_client, url, pupils):
    noted(pupils[0], 3)
    assert "3 jetons" in strip_tags(owner_client.get(url("carnet_vignettes")).text)
    noted(pupils[0], 3, "count")
    owner_client.post(url("carnet_vignettes"), {f"{pupils[0].pk}-printed": "give:3"})
    page = strip_tags(owner_client.get(url("carnet_vignettes")).text)
    assert "3 objets" in page
    assert "3 jetons" not in page


def sentences(pupil, which="successes"):
    return [success.sentence for success in getattr(sheets_of([pupil])[0], which)]


def summary(pupil, section):
    pupil.section = section
    return {
        it.topic.key: (it.expected, it.level, it.value)
        for it in (line.gauge for line in sheets_of([pupil])[0].summary)
    }


def test_a_carnet_says_the_teachers_number_and_nothing_that_she_denies(pupils):
    for pupil in pupils[:3]:
        answered(pupil, "1" * 8, number=6, days_ago=1)
    noted(pupils[0], 8)
    noted(pupils[1], 0)
    noted(pupils[2], 2)
    assert [sentences(pupil) for pupil in pupils[:3]] == [
        ["Je sais prendre 8 jetons."],
        [],
        ["Je sais prendre 2 jetons."],
    ]


def test_a_carnet_goes_beyond_a_band_only_as_far_as_she_succeeds(pupils):
    answered(pupils[0], "1" * 8, number=8)
    answered(pupils[0], "0" * 5, number=9)
    assert sentences(pupils[0]) == ["Je sais prendre 8 jetons."]


def test_confirming_a_success_keeps_its_date(pupils):
    found = answered(pupils[0], "1" * 8, number=6, days_ago=30)[-1].time
    noted(pupils[0], 6)
    assert [success.since for success in sheets_of(pupils)[0].successes] == [found]


def test_noting_the_same_number_again_keeps_its_date(pupils):
    first = noted(pupils[0], 12, "recite", days_ago=30)
    noted(pupils[0], 12, "recite")
    assert [success.since for success in sheets_of(pupils)[0].successes] == [first.time]


@pytest.mark.parametrize(("number", "offered"), [(5, False), (6, False), (9, False), (10, True)])
def test_what_was_unticked_or_printed_comes_back_only_with_a_new_band(pupils, number, offered):
    Carnet.objects.create(pupil=pupils[0], unticked=["give:6"], printed=["count:6"])
    noted(pupils[0], number)
    noted(pupils[0], number, "count")
    assert len(sentences(pupils[0], "ticked")) == 1 + offered
    assert len(sentences(pupils[0], "new")) == 2 * offered


def test_she_can_tick_again_what_she_unticked_at_another_number(owner_client, url, pupils):
    Carnet.objects.create(pupil=pupils[0], unticked=["give:6", "recite:8"])
    noted(pupils[0], 5)
    noted(pupils[0], 12, "recite")
    assert sentences(pupils[0], "ticked") == []
    keys = [success.key for success in sheets_of(pupils)[0].successes]
    owner_client.post(
        url("carnets"), {f"{pupils[0].pk}-offered": " ".join(keys), f"{pupils[0].pk}-ticked": keys}
    )
    assert len(sentences(pupils[0], "ticked")) == 2


def test_a_summary_is_set_against_the_pupils_own_section(pupils):
    noted(pupils[0], 5)
    noted(pupils[0], 10, "recite")
    by_section = [summary(pupils[0], section) for section in ("PS", "MS", "GS")]
    assert [each["give"] for each in by_section] == [
        (3, "acquired", 5),
        (6, "on-the-way", 5),
        (10, "not-yet", 5),
    ]
    assert [each["recite"][:2] for each in by_section] == [
        (6, "acquired"),
        (12, "on-the-way"),
        (30, "not-yet"),
    ]
    assert {"track", "write"} & by_section[0].keys() == set()
    assert by_section[1]["write"] == (6, "unknown", None)


def test_a_reach_of_nothing_is_one_statement(pupils):
    answered(pupils[0], "0" * 30, number=1)
    assert (summary(pupils[0], "GS")["give"], sentences(pupils[0])) == ((10, "not-yet", 0), [])


def test_what_an_adult_has_seen_reaches_the_carnet_as_a_typed_number_does(pupils):
    for number, result in ((3, "1"), (5, "1"), (7, "0"), (6, "1"), (7, "0"), (6, "1")):
        answered(pupils[0], result, number=number, kind="observed", setting="observed", choices=10)
    noted(pupils[1], 6)
    assert sentences(pupils[0]) == sentences(pupils[1]) == ["Je sais prendre 6 jetons."]


@pytest.mark.parametrize(("kind", "tablet"), [("", True), ("observed", False)])
def test_a_summary_speaks_of_a_tablet_only_to_a_pupil_who_has_used_one(
    owner_client, url, pupils, kind, tablet
):
    answered(pupils[0], "1" * 8, kind=kind)
    page = owner_client.get(url("carnet_summaries"), {"pupil": pupils[0].pk}).text
    assert ("tablette" in page.split("<article")[1].split("</article>")[0]) is tablet


def test_summaries_print_for_every_section_or_for_one(owner_client, url, school_class, pupils):
    school_class.pupils.filter(pk=pupils[0].pk).update(section="PS")
    assert owner_client.get(url("carnet_summaries")).text.count("fin de moyenne section") == 5
    page = owner_client.get(url("carnet_summaries"), {"section": "PS"}).text
    assert (page.count("fin de petite section"), page.count("<article")) == (1, 1)


def test_every_topic_has_its_own_sentence_and_picture(pupils):
    for skill in SKILLS:
        noted(pupils[0], 6, skill)
    for topic in HAND_TOPICS:
        noted(pupils[0], 6, topic.key)
    successes = sheets_of(pupils)[0].successes
    assert len({each.sentence for each in successes if each.sentence[0] == "J"}) == len(COMMON_TOPICS)
    assert len({tuple(each.shapes) for each in successes}) >= len(COMMON_TOPICS) - 1


@pytest.mark.parametrize("number", [2, 3, 5, 6, 8, 10, 17, 30])
def test_a_picture_shows_its_number_and_stays_in_its_frame(number):
    assert len(illustration("give", number)) == number
    for shape in (shape for topic in (*COMMON_TOPICS, "own-1") for shape in illustration(topic, number)):
        assert shape.half <= shape.x <= WIDTH - shape.half
        assert shape.half <= shape.y <= HEIGHT - shape.half
