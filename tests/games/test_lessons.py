"""A fiche fills its slot, and names only what its version has."""

import re

import pytest

from games.advice.advised import games_for
from games.catalogue import all_games, game_named, recommended
from games.counting.learner import Need
from games.counting.skills import SKILLS
from games.demands import rehearsal_of
from games.engine.game import About
from games.engine.moves import tile_text
from games.exercises.catalogue import EXERCISES
from games.paper.exercise_lesson import lesson_of_exercise
from games.paper.lesson import lesson_of, shares_of
from games.paper.materials import materials_for
from games.version import Version

every_game = pytest.mark.parametrize("rules", all_games().values(), ids=all_games())


def step(slug, number):
    return Version(game_named(slug), "classic").steps[number - 1]


def said(lesson):
    lines = (line for phase in lesson.phases for line in phase.lines)
    return " ".join(f"{it.do} {it.say} {it.answer}" for it in lines).replace("\u00a0", " ")


def numbers(pattern, text):
    return {int(each) for found in re.findall(pattern, text) for each in re.findall(r"\d+", found)}


@pytest.mark.long
@every_game
def test_each_step_names_only_its_own_things_and_numbers(rules):
    for version in Version(rules, "classic").steps:
        players = version.players_for(4)
        lesson, has = lesson_of(version, None, (players,)), materials_for(version, players)
        text, widget = said(lesson), version.game(players).blank_widget()
        assert [phase.minutes for phase in lesson.phases] == [4, 8, 4, 7, 2]
        assert re.search(r"par exemple : \D*\d", text)
        assert lesson.mistakes
        assert numbers(r"(?:dés? sur|J’ai fait) ((?:\d+(?:, | et )?)+)", text) <= {*range(1, has.faces + 1)}
        assert max(numbers(r"case (\d+)", text), default=0) <= getattr(widget, "length", 12)
        assert set(re.findall(r"\d-\d", text)) <= set(map(tile_text, has.tiles))
        things = {r"\bdés?\b": has.dice, "domino": has.tiles, r"\bpions?\b": has.pawns_each}
        assert [word for word, has_it in things.items() if re.search(word, text) and not has_it] == []
        assert "gobelet" not in text or "gobelet" in " ".join(lesson.things)


def test_no_two_games_have_the_same_words():
    lines = [
        str(getattr(it.about, name)) for it in all_games().values() for name in ("story", "ask", "debate")
    ]
    assert all(lines)
    assert len(set(lines)) == len(lines)


@every_game
def test_what_is_said_of_every_version_speaks_of_no_stock_and_of_no_single_die_that_one_lacks(rules):
    about = rules.about
    text = " ".join(map(str, (about.summary, about.intro, about.story, about.ask, about.debate)))
    assert "pioch" not in text
    most_dice = max(materials_for(it, it.players_for(4)).dice for it in Version(rules, "classic").steps)
    assert most_dice < 2 or not re.search(r"[Ll]ance le dé\b|que le dé\b", text)


@pytest.mark.parametrize("minutes", range(15, 41, 5))
def test_the_phases_fill_any_slot_and_a_reminder_leaves_more_play(minutes):
    for talks in (True, False):
        new, known = (shares_of(minutes, known=each, talks=talks) for each in (False, True))
        assert sum(new) == sum(known) == minutes
        assert known[0] < new[0] <= new[3]


def test_a_short_game_is_played_several_times_and_a_long_one_is_cut():
    assert "Prévoyez 3 parties d’environ 2 min" in said(lesson_of(step("gain-du-roi", 2)))
    assert "celui qui est en tête gagne" in said(lesson_of(step("marathon", 2), minutes=15))
    assert "celui qui est en tête gagne" in said(
        lesson_of(Version(game_named("puce"), "GS", {"target": 10_000}))
    )


def test_the_change_is_the_next_steps_only_if_that_needs_nothing_new():
    assert "caché sous un gobelet" in said(lesson_of(step("gain-du-roi", 2)))
    assert "étape suivante" not in said(lesson_of(step("gain-du-roi", 1)))
    assert "étape suivante" not in said(lesson_of(step("puce", 1)))


def test_its_numbers_follow_the_need_and_any_skill_has_a_lesson():
    assert numbers(r"Je prends (\d+)", said(lesson_of(step("gain-du-roi", 5), Need("give", 10)))) <= {
        7,
        8,
        9,
        10,
    }
    assert numbers(r"Posez (\d+) jetons", said(lesson_of(step("gain-du-roi", 1), Need("count", 6)))) == {
        4,
        5,
        6,
    }
    assert len({lesson_of(step("puce", 2), Need(skill)).learning for skill in SKILLS}) == len(SKILLS)


def test_the_atsem_assesses_nothing_and_children_alone_get_pictures():
    atsem, alone = (lesson_of(step("puce", 2), leader=each) for each in ("atsem", "alone"))
    assert (atsem.minutes, atsem.watch, atsem.mistakes, alone.minutes) == (25, (), (), 25)
    throw, move, _next, _win = alone.pictures
    assert (throw.action, move.action, move.numbers[1] - move.numbers[0]) == ("throw", "move", *throw.numbers)


def test_tables_of_two_sizes_each_get_their_rules_and_an_empty_seat_is_filled():
    rules = " ".join(lesson_of(Version(game_named("roue-de-la-charrette"), "classic"), None, (4, 3)).rules)
    assert "À 3 joueurs, qui ne peut pas jouer pioche" in rules
    assert "À 4 joueurs, qui ne peut pas jouer passe" in rules
    assert "prenez la place libre" in " ".join(lesson_of(step("sultan", 1), None, (3, 2)).seating)
    assert "peluche" in " ".join(lesson_of(step("sultan", 1), None, (3, 2), leader="alone").seating)


def test_a_game_whose_author_wrote_nothing_for_it_has_a_fiche():
    class Plain(game_named("gain-du-roi")):
        about = About("Le tas", "Prendre des jetons.", "Prends tes jetons.")

    assert "Prends tes jetons." in said(lesson_of(Version(Plain, "MS")))


def test_an_exercise_fills_the_slot_with_the_rounds_of_each_section():
    for exercise in EXERCISES.values():
        lesson = lesson_of_exercise(exercise, {"MS": 6, "GS": 10}, 6, seed="day", minutes=20)
        assert lesson.minutes == 20
        assert exercise.rounds("GS", 10, "day")[1].say.replace("\u00a0", " ") in said(lesson)


@pytest.mark.parametrize(("section", "band"), [("PS", 3), ("MS", 6), ("GS", 10)])
def test_the_game_advised_for_giving_reaches_its_objective_and_counts_no_further(section, band):
    version = games_for(section, Need("give", band))[0].version
    seen = rehearsal_of(version)
    assert (seen.numbers["give"], lesson_of(version, Need("give", band)).up_to) == (band, band)
    assert seen.numbers.get("count", 0) <= band


def test_every_throw_earns_something_in_the_youngests_first_game():
    assert rehearsal_of(Version(recommended("PS")[0], "PS")).idle == 0


def test_the_pictures_show_the_throw_that_breaks_an_ordinary_turn():
    def surprises(slug):
        pictures = lesson_of(step(slug, 1), leader="alone").pictures
        return [(each.icon, each.numbers) for each in pictures if each.action == "surprise"]

    assert [*map(surprises, ("un-malefique", "des-morts", "grand-coeur", "puce"))] == [
        [("skull", (1,))],
        [("skull", (2, 5))],
        [("gift", ())],
        [],
    ]


def test_with_no_sleeves_tokens_and_a_slate_stand_in_for_pencils_in_words_and_in_pictures():
    hearts, king = (
        lesson_of(step(it, 2), leader="alone", sleeves=False) for it in ("grand-coeur", "gain-du-roi")
    )
    assert ("24 jetons" in hearts.things, "on pose un jeton" in hearts.seating[-1]) == (True, True)
    assert [each.action for each in hearts.pictures[:2]] == ["throw", "cover"]
    assert ("1 ardoise" in king.things, "un trait" in king.seating[-1]) == (True, True)
    assert (king.pictures[-2].action, king.pictures[-2].numbers) == ("rounds", (4,))
