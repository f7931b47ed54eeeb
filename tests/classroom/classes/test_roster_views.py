"""Importing from the pages: choice of class, preview, saving."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.urls import reverse

from classroom.classes.enrolment import NewPupil, enrol
from classroom.classes.models import Pupil
from classroom.classes.roster_forms import unpack
from tests.classroom.classes.rosters.lists import SAMPLES


def upload(name):
    return SimpleUploadedFile(name, (SAMPLES / name).read_bytes())


def as_shown(preview):
    """What the browser sends if nothing in the preview is touched."""
    fields = {field.html_name: field.value() for _, _, row in preview.context["rows"] for field in row}
    ticked = {name: value for name, value in fields.items() if value is not False}
    return {**ticked, "entries": preview.context["packed"], "roll": preview.context["roll"]}


def roll(school_class):
    return [f"{pupil} {pupil.grade}" for pupil in school_class.pupils.all()]


@pytest.fixture
def send(owner_client, school_class):
    return lambda **data: owner_client.post(reverse("classes:import", args=[school_class.pk]), data)


def test_she_picks_her_class_and_nothing_is_saved_before_she_confirms(send, school_class):
    choice = send(file=upload("onde.csv"))
    preview = send(entries=choice.context["packed"], chosen="PS-MS Les Mésanges")
    assert roll(school_class) == []
    send(**as_shown(preview))
    assert roll(school_class) == ["Léa E. MS", "Léa M. PS", "Léa M. PS", "Jean-Noël É. MS", "Maëlys D. TPS"]
    assert school_class.pupils.last().section == "PS"


def test_surnames_birth_dates_and_addresses_reach_neither_the_page_nor_the_database(send):
    preview = send(file=upload("onde.csv"))
    carried = repr(unpack(preview.context["packed"])) + preview.text
    send(**as_shown(send(entries=preview.context["packed"], chosen="PS-MS Les Mésanges")))
    stored = "\n".join(connection.connection.iterdump())
    assert "Jean-Noël" in stored
    for private in ("EXEMPLAIRE", "01/02/2022", "Exempleville", "000000000XX"):
        assert private not in carried + stored


def test_importing_again_adds_only_the_new_pupils(send, school_class):
    enrol(school_class, [NewPupil("Léa"), NewPupil("Léa", "M"), NewPupil("Éden", "L", "PS")])
    send(**as_shown(send(names="LEA DURAND\nLéa Martin\nLéa Morel GS\nEden Leroy MS\nNoé")))
    assert roll(school_class) == ["Léa MS", "Léa M. MS", "Éden L. PS", "Léa M. GS", "Noé MS"]


def test_she_corrects_unticks_and_adds_a_namesake_in_the_preview(send, school_class):
    enrol(school_class, [NewPupil("Léa")])
    form = as_shown(send(names="Léa\nNoe\nInès\nTom CP"))
    del form["2-add"]
    send(**{**form, "0-add": "on", "1-first_name": "noé", "1-letter": "b", "1-grade": "GS"})
    assert roll(school_class) == ["Léa MS", "Léa MS", "Noé B. GS"]


def test_a_preview_sent_twice_is_saved_once(send, school_class):
    form = as_shown(send(names="Léa\nNoé"))
    send(**form)
    assert "Aucun nouvel élève" in send(**form).text
    assert roll(school_class) == ["Léa MS", "Noé MS"]


def test_an_emptied_first_name_is_refused_and_the_other_corrections_stay(send, school_class):
    page = send(**{**as_shown(send(names="Léa\nNoé")), "0-first_name": "", "1-first_name": "Noham"})
    assert "Il manque le prénom" in page.text
    assert 'value="Noham"' in page.text
    assert roll(school_class) == []


def test_a_list_that_overfills_the_class_adds_nobody(send, school_class):
    assert "retirez-en 1" in send(**as_shown(send(names="Léa\n" * 41))).text
    assert roll(school_class) == []


def test_a_refused_list_comes_back_with_its_cause(send):
    assert "liste des responsables" in send(file=upload("onde-guardians.csv")).text
    assert "aucun prénom" in send(file=SimpleUploadedFile("vide.csv", b"")).text
    assert "pas les deux" in send(file=upload("class.ods"), names="Léa").text
    assert "Collez des prénoms" in send(names=" ").text
    assert "Durand;" in send(names="Nom;Prénom\nDurand;").text


def test_altered_entries_are_refused(send):
    assert send(entries="Léa").status_code == 400


@pytest.fixture
def create(owner_client):
    return lambda **data: owner_client.post(
        reverse("classes:new"), {"name": "Lapins", "section": "GS", **data}
    )


def test_a_table_pasted_into_a_new_class_is_saved_in_one_step(create, owner):
    create(names="Nom\tPrénom\tNé le\tNiveau\nMARTIN\tLéa\t01/02/2022\tMS\nDURAND\tNoé\t\t")
    assert roll(owner.own_classes.get()) == ["Léa M. MS", "Noé D. GS"]


def test_a_file_given_to_a_new_class_is_previewed_first(create):
    assert len(create(file=upload("class.xlsx")).context["rows"]) == 8
    assert not Pupil.objects.exists()


def test_several_classes_pasted_into_a_new_class_need_a_choice(create):
    assert "Quelle est votre classe" in create(names="Prénom;Classe\nLéa;Lapins\nNoé;Loups").text
    assert not Pupil.objects.exists()


@pytest.mark.parametrize(("names", "cause"), [("Léa\n" * 41, "40 élèves au plus"), ("12", "aucun prénom")])
def test_a_refused_list_creates_no_class(create, owner, names, cause):
    assert cause in create(names=names).text
    assert not owner.own_classes.exists()


def test_a_new_class_sent_twice_is_created_once(create, owner):
    create(names="Léa")
    assert "porte déjà ce nom" in create(names="Léa").text
    assert owner.own_classes.count() == 1


def test_a_guess_on_the_new_class_page_goes_through_the_preview(owner_client):
    pasted = {"name": "Les Merles", "section": "MS", "names": "Léa\nEl Hadj\nNoé"}
    preview = owner_client.post(reverse("classes:new"), pasted)
    assert "pas sûr d’avoir bien lu 1 ligne" in preview.text
    assert not Pupil.objects.exists()
    school_class = preview.context["school_class"]
    owner_client.post(reverse("classes:import", args=[school_class.pk]), as_shown(preview))
    assert roll(school_class) == ["Léa MS", "El Hadj MS", "Noé MS"]


def test_an_import_that_she_gave_up_does_not_hold_the_name(owner_client, owner):
    for section in ("PS", "GS"):
        sent = {"name": "Les Merles", "section": section, "file": upload("onde.csv")}
        assert "Quelle est votre classe" in owner_client.post(reverse("classes:new"), sent).text
    assert owner.own_classes.get().section == "GS"


def test_a_longer_initial_is_kept_and_known_again_in_a_list(send, school_class):
    send(**as_shown(send(names="Léa M.\nLéa M.")) | {"0-letter": "mo", "1-letter": "Martin"})
    assert roll(school_class) == ["Léa Mo. MS", "Léa M. MS"]
    assert send(names="Léa MARTIN\nLéa MOREL").context["new"] == 0


def test_an_old_preview_keeps_her_corrections_and_unticks_who_came_since(send, school_class):
    sent = as_shown(send(names="Léa\nNoé")) | {"1-first_name": "Noah"}
    enrol(school_class, [NewPupil("Léa")])
    send(**as_shown(send(**sent)))
    assert roll(school_class) == ["Léa MS", "Noah MS"]
