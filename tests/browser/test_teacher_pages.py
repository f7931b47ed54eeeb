"""A teacher's year in a real browser. Each page on the way must pass axe-core and fit a phone."""

import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.accessibility import serious_violations
from tests.browsing import first_run, from_menu
from tests.classroom.classes.rosters.lists import SAMPLES


def check(page, heading):
    expect(page.get_by_role("heading", level=1)).to_contain_text(heading)
    page.wait_for_load_state()
    assert serious_violations(page) == []
    laptop = page.viewport_size
    page.set_viewport_size({"width": 360, "height": 740})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.set_viewport_size(laptop)


def follow(page, link, heading):
    page.get_by_role("link", name=link, exact=True).click()
    check(page, heading)


def choose(page, item, heading):
    from_menu(page, item)
    check(page, heading)


def press(page, button, heading):
    with page.expect_navigation():
        page.get_by_role("button", name=button).click()
    check(page, heading)


def test_she_names_her_options_and_finds_them_for_that_game_alone(devices, server):
    page = devices.laptop()
    first_run(page, server, ["Léa", "Noé"])
    page.get_by_role("link", name="Jeux", exact=True).click()
    page.get_by_role("link", name="Le gain du roi").click()
    page.get_by_label("Nombre de tours").fill("2")
    expect(page.locator("[data-rules]")).to_contain_text("Après 2 tours")
    press(page, "Garder sous un nom", "Mes versions")
    page.get_by_label("Nom de cette version").fill("Très court")
    press(page, "Garder cette version", "Le gain du roi")
    expect(page.get_by_role("link", name="Très court")).to_have_attribute("aria-current", "true")
    press(page, "Lancer une séance", "Nouvelle séance")
    summary, version = page.get_by_text("Tables et réglages"), page.get_by_label("Version du jeu")
    expect(summary).to_contain_text("Très court", use_inner_text=True)
    page.get_by_text("Un autre jeu").click()
    page.locator("label:has([name=game]:not(:checked))").first.click()
    expect(version).to_have_value("")
    expect(version.locator("option", has_text="Très court")).to_have_count(0)
    expect(summary).not_to_contain_text("Très court", use_inner_text=True)


def test_she_imports_her_class_prints_its_cards_moves_it_up_and_archives_it(devices, server):
    page = devices.laptop()
    page.goto(server.url + server.first_run_path)
    check(page, "Bienvenue")
    first_run(
        page, server, ["Léa E.", "Noé", "Inès", "Adam", "Jade", "Maël", "Lina", "Zoé", "Marie-Charlotte GS"]
    )
    page.get_by_label("Ou un fichier").set_input_files(SAMPLES / "onde.csv")
    press(page, "Voir l’aperçu", "Quelle est votre classe")
    press(page, "PS-MS Les Mésanges", "Vérifiez la liste")
    press(page, "Ajouter à la classe", "Les Hirondelles")
    expect(page.locator(".pupil-card")).to_have_count(13)
    follow(page, "Modifier Maëlys D.", "Maëlys")
    expect(page.get_by_label("Toute petite section")).to_be_checked()
    page.go_back()

    follow(page, "Cartes à imprimer", "Cartes des élèves")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) == 2
    page.go_back()

    choose(page, "Changer de classe ou d’année", "Préparer la nouvelle année")
    page.get_by_label("Prénoms des nouveaux").fill("Tom\nAnna")
    page.get_by_label("Classe, pour tous").first.select_option(label="Quitte la classe")
    press(page, "Voir l’aperçu", "Vérifiez avant de confirmer")
    press(page, "Modifier", "Préparer la nouvelle année")
    expect(page.get_by_label("Maëlys D.\u00a0: sa classe")).to_have_value("leave")
    press(page, "Voir l’aperçu", "Vérifiez avant de confirmer")
    press(page, "Confirmer", "Les Hirondelles")
    sections = page.locator(".pupil-card .badge").all_inner_texts()
    page.go_back()
    expect(page.get_by_text("La nouvelle année a été préparée")).to_be_visible()
    press(page, "Voir l’aperçu", "Vérifiez avant de confirmer")
    press(page, "Confirmer", "Les Hirondelles")
    assert page.locator(".pupil-card .badge").all_inner_texts() == sections

    follow(page, "Transmettre des élèves", "Transmettre des élèves")
    words = page.locator("[data-file-words]").inner_text()
    with page.expect_download() as started:
        page.get_by_role("button", name="Télécharger le fichier").click()
    follow(page, "Retour à la classe", "Les Hirondelles")
    follow(page, "Accueillir des élèves d’un autre Dédo", "Accueillir")
    page.get_by_label("Le fichier reçu").set_input_files(started.value.path())
    page.get_by_label("Ses six mots").fill(" ".join(words.split()))
    press(page, "Voir l’aperçu", "Vérifiez avant de confirmer")
    press(page, "Confirmer", "Les Hirondelles")
    expect(page.locator(".pupil-card")).to_have_count(len(sections))
    from_menu(page, "Changer de classe ou d’année")
    press(page, "Archiver la classe", "Mes classes")


def test_she_invites_a_colleague_shares_her_class_and_lets_him_choose_a_new_password(devices, server):
    claire, samir = devices.laptop(), devices.laptop()
    first_run(claire, server, [])
    class_url = claire.url
    check(claire, "Les Hirondelles")
    choose(claire, "Collègues", "Collègues")
    press(claire, "Créer un lien d’invitation", "Lien à transmettre")
    claire.get_by_role("button", name="Copier le lien").click()
    expect(claire.get_by_role("button", name="Lien copié")).to_be_visible()

    samir.goto(claire.get_by_label("Lien").input_value())
    samir.get_by_label("Identifiant").fill("Samir")
    samir.get_by_label("Mot de passe").fill("quatre dominos")
    samir.get_by_label("Le même").fill("quatre dominos")
    press(samir, "Créer mon compte", "Mes classes")
    follow(samir, "Nouvelle classe", "Présentez votre classe")
    choose(samir, "Se déconnecter", "Connexion")

    claire.goto(class_url)
    from_menu(claire, "Partager")
    claire.get_by_label("Collègue").select_option(label="Samir")
    press(claire, "Donner l’accès", "Partager la classe")
    choose(claire, "Collègues", "Collègues")
    claire.get_by_role("button", name="Mot de passe oublié").click()

    samir.goto(claire.get_by_label("Lien").input_value())
    check(samir, "Changer de mot de passe")
    samir.get_by_label("Nouveau mot de passe").fill("cinq grands dés")
    samir.get_by_label("Le même").fill("cinq grands dés")
    press(samir, "Enregistrer", "Les Hirondelles")
    assert urlsplit(samir.url).path == urlsplit(class_url).path
    choose(samir, "Modifier la classe", "Modifier la classe")
