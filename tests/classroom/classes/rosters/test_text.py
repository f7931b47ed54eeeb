"""The forms in which teachers type, paste and save a list."""

import pytest

from classroom.classes.rosters.entries import RosterRefusal
from classroom.classes.rosters.reader import read_text
from tests.classroom.classes.rosters.lists import brief


@pytest.mark.parametrize(
    "text",
    [
        "Nom;Prénom;Niveau\nMartin;Léa;MS\nDurand;Noé;GS",
        "SECTION,PRENOMS,NOMS\rms,léa,martin\rgs,noé,durand",
        "sep=;\nNom de famille;Prénom(s);Niv.\nMartin;Léa, Marie;M.S.\nDurand;Noé;G.S.",
        "first_name,last_name,level\nLéa,Martin,Moyens\nNoé,Durand,Grands",
        "PrenomEleve\tNomEleve\tNiveau\nLéa\tMartin\tMOYENNE SECTION\nNoé\tDurand\tGRANDE SECTION",
        "Prénom de l’enfant;Initiale;Section\nLéa;M.;Moyen\nNoé;d;G",
        "| Nom | Prénom | Section |\n|---|---|---|\n| Martin | Léa | MS |\n| Durand | Noé | GS |",
        "Nom      Prénom   Niveau\nMartin   Léa      MS\nDurand   Noé      GS",
        "Nom Prénom Niveau\nMartin Léa MS\nDurand Noé GS",
        "École, Lyon, 2026\n\n;N°;Nom;Prénom;Niveau\n;1;Martin;Léa;MS\n;;;;\n;2;Durand;Noé;GS\n;3;;;",
        "Liste des prénoms\nNom;Prénom;Niveau\nMartin;Léa;MS\nDurand;Noé;GS\nTotal;2\nImprimé le 02/09/2026",
        "Nom;Prénom;Niveau\nMartin;Léa;MS\nPage 1/2\nPrénom;Nom;Niveau\nNoé;Durand;GS",
        "Moyenne section\nNom;Prénom\nMartin;Léa\nGrande section\nNom;Prénom\nDurand;Noé",
        "Nom;Prénom\nMS;\nMartin;Léa\nLes grands (1 élève);\nDurand;Noé",
        "Nom;Prénom;Classe\nMartin;Léa;MS\nDurand;Noé;GS",
        "Nom;Prénom;Groupe\nMartin;Léa;MS\nDurand;Noé;GS",
        "Nom;Nom d'usage;Prénom;Deuxième prénom;Niveau\nPetit;Martin;Léa;Marie;MS\nDurand;;Noé;;GS",
        "Nom;Prénom;Niveau;Nom mère;Prénom mère\nMartin;Léa;MS;Roux;Claire\nDurand;Noé;GS;Blanc;Anne",
        'Nom;Prénom;Adresse;Niveau\nMartin;Léa;"1 rue Haute;\nbât. ""B""";MS\nDurand;Noé;;GS',
        "Nom et prénom;Niveau\nMartin Léa;MS\nDurand Noé;GS",
        "Élève;Niveau\nMARTIN, Léa;MS\nDURAND, Noé;GS",
        "Nom;Section\nLéa Martin;MS\nNoé Durand;GS",
        "Élèves\nMARTIN, Léa (MS)\nDURAND, Noé (GS)",
        "MARTIN;Léa;01/02/2022;F;MS\nDURAND;Noé;03/04/2021;M;GS",
        "Martin\tLéa\t1 rue Haute\tMS\nDurand\tNoé\t2 rue Basse\tGS",
        "Léa,Martin,MS\nNoé,Durand,GS",
        "Nom;Prénom;Niveau\nMartin;Léa;ＭＳ\nDurand;Noé;ＧＳ",
        "Prénom;Section\nLéa M.;MS\nNoé DURAND;GS",
        "Léa;M;MS\nNoé;D;GS",
        "1. Léa MARTIN - MS\n2) Noé DURAND - GS",
        "• martin léa ms\n• durand noé gs",
        "Classe de Mme Roux\nLéa M. (MS)\nNoé D. (GS)\n2 élèves",
        "Léa Martin, née le 01/02/2022, MS\nNoé Durand, né le 3 avril 2021, GS",
        "MS :\nLéa Martin (allergie aux noix)\nGS :\nNoé Durand",
        "Moyens : Léa M.\nGrands : Noé D.",
        "MS\tGS\nLéa M.\tNoé D.",
        "\ufeffLe\u0301a\u00a0Martin MS\u200b\nNoé  Durand GS",
    ],
)
def test_every_form_of_a_list_gives_the_same_two_pupils(text):
    assert brief(read_text(text)) == "Léa/M/MS, Noé/D/GS"


@pytest.mark.parametrize(
    "text",
    [
        "Léa\nNoé\nInès\nAdam",
        "Léa, Noé, Inès et Adam.",
        "Léa;Noé;Inès;Adam",
        "Léa, Noé,\nInès, Adam",
        "Léa\tNoé\nInès\tAdam",
        "Léa Noé Inès Adam",
        "Léa - Noé - Inès - Adam",
        "Léa,\nNoé,\nInès,\nAdam",
        "Prénoms :\nLÉA\nNOÉ\nINÈS\nADAM",
        "Prénoms : Léa, Noé, Inès, Adam",
        "Prénoms\nLéa, Noé,\nInès, Adam",
        "Groupe 1 : Léa, Noé\nGroupe 2 : Inès, Adam",
        "Nom\nLéa\nNoé\nInès\nAdam",
        "Hirondelles 2026-2027\nLéa\nNoé\nInès\nAdam",
        "Les Hirondelles\n\n- Léa\n- Noé\n- Inès\n- Adam",
        "1\tLéa\n2\tNoé\n3\tInès\n4\tAdam",
        "Filles :\nLéa\nGarçons :\nNoé\nInès\nAdam",
    ],
)
def test_plain_first_names_are_read_however_they_are_laid_out(text):
    assert brief(read_text(text)) == "Léa, Noé, Inès, Adam"


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("Anna Lou\nMohamed Amine Benali", "Anna Lou, Mohamed Amine/B"),
        ("de la Tour Léa\nLe Goff Anna Lou", "Léa/D, Anna Lou/L"),
        ("LE GOFF Ywenn Soaz\nKenzo de VILLIERS", "Ywenn Soaz/L, Kenzo/D"),
        ("Nom Prénom\nKerbrat Ywenn", "Ywenn/K"),
        ("Prénom;Prénom usuel\nMarie;Léa", "Léa"),
        ("MARTIN, Léa", "Léa/M"),
        ("Martin, Léa\nDurand, Noé", "Léa/M, Noé/D"),
        ("Léa, Ywenn", "Léa, Ywenn"),
        ("Léa, Ywenn\nNoé\nSoaz", "Léa, Ywenn, Noé, Soaz"),
        ("N'DEYE\nMacKenzie\nmarie-lou", "N'Deye, MacKenzie, Marie-Lou"),
        ("Prénom;Nom\nLéa;Grand\nNoé;Lécole", "Léa/G, Noé/L"),
        ("Prénom;Niveau\nLéa;CP\nNoé;PS/MS\nInès;Toute-petite section", "Léa//CP, Noé, Inès//TPS"),
        ("Prénom;Classe\nLéa;GS A\nNoé;GS B", "Léa///GS A, Noé///GS B"),
        ("<script>\n=1+1", "<script>, =1+1"),
        ("Prénom\n<script>alert(1)</script>\n=1+1", "<script>alert(1)</script>, =1+1"),
    ],
)
def test_unusual_names_come_through_whole(text, read):
    assert brief(read_text(text)) == read


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "aucun prénom"),
        ("Nom;Prénom\n;\n", "aucun prénom"),
        ("12;14\n01/02/2022;3", "aucun prénom"),
        ("Nom;Niveau\nMartin;MS\nDurand;GS", "aucune colonne"),
        ("Nom;Prénom;Nom;Prénom\nMartin;Léa;Roux;Claire", "colonnes 2 et 4"),
        ("Nom;Prénom\nMartin;Léa\nDurand;", "Ligne 3.*manque le prénom"),
        ("Kerbrat;Ywenn\nLe Goff;Soaz", "quelle colonne"),
        ('Prénom;Adresse\nLéa;"1 rue Haute\nNoé;2 rue Basse', "Ligne 2.*guillemet"),
        ("Prénom\nLÃ©a", "Ligne 2.*accents"),
        ("L\ufffda", "accents"),
        ("Nom responsable;Prénom responsable\nRoux;Claire", "responsables"),
        ("Prénom enfant;Classes enfants;Prénom responsable\nLéa;MS;Claire", "responsables"),
        ("Léa\n" + "a" * 41, "Ligne 2.*trop long"),
        ("Voici ce que je voulais vous dire hier soir", "ne ressemble pas"),
        pytest.param("Léa\n" * 3001, "3000 lignes", id="too many rows"),
        pytest.param(("Léa;" * 100 + "\n") * 101, "sans titres", id="too many cells"),
        pytest.param("a" * 200_000, "trop long", id="a huge cell"),
    ],
)
def test_an_unclear_list_is_refused_with_its_cause(text, cause):
    with pytest.raises(RosterRefusal, match=cause):
        read_text(text)
