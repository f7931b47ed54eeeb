"""A version that she has named is played wherever she chooses it."""

import pytest
from django.urls import reverse

from classroom.backups.erasure.mentions import mentions_of
from classroom.classes.models import SavedVersion
from classroom.form_safety.confirming import CONFIRMED
from classroom.planning import changes
from classroom.planning.plan import Plan
from classroom.sessions.live.overview import OverviewBuilder
from classroom.sessions.room import store
from classroom.sessions.seating.admission import current_session
from games.version import Version
from tests.page_forms import form_with
from tests.seated import give, more_pupils, opened, seat_of, sit, table_at

GAME = "gain-du-roi"


@pytest.fixture
def page(owner_client, school_class):
    return lambda name, *args, **query: owner_client.get(reverse(name, args=[school_class.pk, *args]), query)


@pytest.fixture
def keep(owner_client, page):
    def kept(name, **options):
        settings = form_with(page("catalogue:game", GAME, preset="MS"), "keep")
        naming = owner_client.get(settings.send(owner_client, options, keep="").url)
        return form_with(naming, "name").send(owner_client, name=name)

    return kept


@pytest.fixture
def short(keep):
    keep("Très court", rounds=2)
    return f"v{SavedVersion.objects.get().pk}"


def played(school_class):
    tables = current_session(school_class.pk).tables
    return {(table.game, table.preset, table.options.get("rounds")) for table in tables.all()}


def test_it_is_dealt_from_the_start_page_and_named_in_the_live_view(
    owner_client, school_class, page, pupils, short
):
    chosen = {"game": GAME, "preset": short, "pupils": [pupil.pk for pupil in pupils[:2]]}
    form_with(page("planning:new"), "grouping").send(owner_client, chosen)
    for pupil in pupils[:2]:
        sit(pupil)
    assert table_at(seat_of(pupils[0]).table_id).game.setup.rules.rounds == 2
    session = current_session(school_class.pk)
    assert OverviewBuilder(session.pk).overview(store.current(session.pk)).tables[0].version == "Très court"


@pytest.mark.parametrize(("preset", "rounds"), [(None, 2), ("GS", None)])
def test_a_link_chooses_it_and_another_preset_leaves_its_options(
    owner_client, school_class, page, pupils, short, preset, rounds
):
    form = form_with(page("planning:new", game=GAME, preset="MS", options='{"rounds": 2}'), "grouping")
    assert form.values["preset"] == [short]
    form.send(owner_client, preset=preset or short)
    assert played(school_class) == {(GAME, preset or "MS", rounds)}


def test_another_games_version_and_a_deleted_one_are_refused(owner_client, page, pupils, short):
    form = form_with(page("planning:new"), "grouping")
    refused = form.send(owner_client, game="puce", preset=short)
    assert "est une version d’un autre jeu" in refused.text
    SavedVersion.objects.all().delete()
    assert "n’existe plus" in form.send(owner_client, game=GAME, preset=short).text


def test_an_activity_keeps_its_options_when_it_is_replaced(owner_client, school_class, pupils, keep, short):
    plan = Plan(school_class)
    activity = changes.blank(plan, plan.today, "teacher")
    changes.change(plan, activity, SavedVersion.objects.get().version, group=plan.groups[0])
    question = keep("très  COURT", rounds=3)
    assert SavedVersion.objects.get().options == {"rounds": 2}
    form_with(question, "name").send(owner_client)
    assert SavedVersion.objects.get().options == {"rounds": 3}
    owner_client.post(
        reverse("catalogue:delete_version", args=[SavedVersion.objects.get().pk]), {CONFIRMED: "1"}
    )
    assert (SavedVersion.objects.count(), Plan(school_class).find(activity.key).options) == (0, {"rounds": 2})


def test_a_live_table_changes_to_it_and_back(owner_client, school_class, pupils, short):
    session = opened(school_class, pupils[:2], game="puce")
    order = {"action": "game", "wave": session.wave, "table": session.tables.get().pk, "game": GAME}
    for preset, rounds in ((short, 2), ("MS", None)):
        owner_client.post(reverse("sessions:control", args=[session.pk]), order | {"preset": preset})
        assert played(school_class) == {(GAME, "MS", rounds)}


def test_any_step_is_chosen_on_the_start_page_and_in_the_live_view(owner_client, school_class, page, pupils):
    first, *_between, last = Version.read(GAME, "MS").steps
    form_with(page("planning:new"), "grouping").send(owner_client, {"game": GAME, "preset": last.query})
    session = current_session(school_class.pk)
    table = session.tables.first()
    assert Version.stored_in(table) == last
    order = {"action": "game", "wave": session.wave, "table": table.pk, "game": GAME, "preset": first.query}
    owner_client.post(reverse("sessions:control", args=[session.pk]), order)
    assert Version.stored_in(session.tables.get(pk=table.pk)) == first


def test_the_board_and_the_paper_kit_play_it(owner_client, page, short):
    board = page("board:board", game=GAME, preset="MS", options='{"rounds": 2}').context
    assert (board["setup"]["version"], board["address"].version.game(2).rounds) == ("Très court", 2)
    assert "Après 2 tours" in page("catalogue:paper", GAME, preset="MS", options='{"rounds": 2}').text


def test_the_same_options_are_renamed_and_a_presets_name_is_refused(keep, short):
    keep("Éclair", rounds=2)
    assert "porte déjà ce nom" in keep("moyenne section", rounds=3).text
    assert [each.name for each in SavedVersion.objects.all()] == ["Éclair"]


def test_a_first_name_in_it_is_found_at_erasure(keep, pupils):
    keep(f"Pour {pupils[0].first_name}", rounds=2)
    assert [each.without_the_name for each in mentions_of(pupils[0])] == ["Pour …"]


def test_a_latecomer_at_a_new_table_plays_it_whatever_her_section(owner_client, school_class, page, short):
    pair, [late] = more_pupils(school_class, 2, "MS"), more_pupils(school_class, 1, "PS")
    chosen = {"game": GAME, "preset": short, "pupils": [pupil.pk for pupil in pair]}
    form_with(page("planning:new"), "grouping").send(owner_client, chosen)
    for pupil in pair:
        sit(pupil)
    give(current_session(school_class.pk), "late", pupil=late.pk)
    assert seat_of(late).table_id != seat_of(pair[0]).table_id
    assert played(school_class) == {(GAME, "MS", 2)}


def test_eight_tiles_each_are_dealt_as_named_at_tables_of_three_at_most(owner_client, school_class, page):
    four = more_pupils(school_class, 4)
    saved = school_class.versions.create(
        game="dominos-classiques", name="Huit", preset="GS", options={"hand": 8}
    )
    chosen = {"game": saved.game, "preset": f"v{saved.pk}", "pupils": [pupil.pk for pupil in four]}
    form_with(page("planning:new"), "grouping").send(owner_client, chosen)
    for pupil in four:
        sit(pupil)
    dealt = [table_at(seat_of(pupil).table_id).game.setup for pupil in four]
    assert [each.rules.hand_size() for each in dealt] == [8] * 4


def test_leaving_a_trial_leads_back_to_the_options_that_were_tried(owner_client, page):
    trial = form_with(page("catalogue:game", GAME, preset="MS"), "try").send(
        owner_client, {"rounds": 2, "try": ""}
    )
    back = owner_client.get(owner_client.get(trial.url).context["trial_origin"])
    assert back.context["version"] == Version.read(GAME, "MS", {"rounds": 2})


@pytest.mark.parametrize(
    "options",
    [
        "[" * 5000,
        '{"rounds":' + "[" * 5000,
        '{"rounds":' + "9" * 5000 + "}",
        '{"\\ud800": 1}',
        '{"first": "\\ud800"}',
    ],
    ids=["deep", "deep value", "digits", "surrogate name", "surrogate value"],
)
def test_unreadable_options_in_an_address_are_refused_on_every_page(page, pupils, options):
    for name in ("game", "paper", "versions"):
        assert page(f"catalogue:{name}", GAME, options=options).status_code == 400
    assert "illisibles" in page("planning:new", game=GAME, options=options).text


def test_a_press_of_deep_json_is_refused(owner_client, school_class):
    address = reverse("board:press", args=[school_class.pk], query={"game": GAME})
    assert owner_client.post(address, '{"x":' + "[" * 100_000, "application/json").status_code == 400
