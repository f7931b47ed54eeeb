"""The national programme's objectives for number. In French, like the guide."""

from dataclasses import dataclass

from games.counting.skills import SECTIONS, Section, Skill


@dataclass(frozen=True)
class Objective:
    key: str
    text: str
    by_section: tuple[str, str, str]
    """How far it goes, or « oui ». Empty where nothing is expected yet."""
    skills: tuple[Skill, ...] = ()
    """Those whose games work on it. An exercise names its own objectives."""

    def expected(self, section: Section) -> str:
        """Return what a section is expected to do, or nothing."""
        return self.by_section[SECTIONS.index(section)]


_SMALL = ("jusqu’à 3 ou 4", "jusqu’à 6", "jusqu’à 10")
_BEYOND = ("jusqu’à 3 ou 4", "jusqu’à 6", "jusqu’à 10 et au-delà")
_NUMERALS = ("", "jusqu’à 6", "jusqu’à 10")
_FROM_MS, _IN_GS = ("", "oui", "oui"), ("", "", "oui")

OBJECTIVES = {
    each.key: each
    for each in (
        Objective(
            "layout",
            "Une quantité ne dépend ni des objets ni de leur disposition",
            _SMALL,
            ("recognise", "match"),
        ),
        Objective("count", "Dénombrer une collection", _BEYOND, ("count",)),
        Objective("each-once", "Parcourir une collection, chaque objet une seule fois", _FROM_MS),
        Objective("give", "Constituer une collection d’une quantité donnée", _BEYOND, ("give",)),
        Objective(
            "compare",
            "Comparer des quantités",
            ("d’un coup d’œil", "en comptant", "« autant que », nombres écrits"),
            ("compare",),
        ),
        Objective("digit", "Associer la quantité, le nom du nombre et son écriture", _SMALL, ("digit",)),
        Objective("next", "Un objet de plus donne le nombre suivant", ("oui", "oui", "oui"), ("sequence",)),
        Objective("strip", "Connaître la bande numérique, et la compléter", _NUMERALS, ("sequence",)),
        Objective(
            "decompose",
            "Composer et décomposer les nombres",
            (*_SMALL[:2], "jusqu’à 10, les doubles"),
            ("decompose",),
        ),
        Objective(
            "rank",
            "Repérer un rang",
            ("", "jusqu’au sixième", "jusqu’au dixième, l’avant-dernier"),
            ("rank",),
        ),
        Objective(
            "move",
            "Prévoir l’effet d’un déplacement",
            ("", "1 ou 2 cases, dans les deux sens", "tout déplacement, retrouver le départ"),
            ("track",),
        ),
        Objective(
            "parts",
            "Trouver le tout ou une partie, objets cachés",
            ("oui", "oui", "avec trois parties aussi"),
            ("add", "subtract"),
        ),
        Objective("count-on", "Surcompter", _IN_GS, ("add",)),
        Objective("change", "Trouver combien on a ajouté ou retiré", _IN_GS, ("problem",)),
        Objective("gap", "Trouver une quantité à partir d’une autre et de l’écart", _IN_GS, ("problem",)),
        Objective("groups", "Trouver le tout, à partir de groupes égaux", _FROM_MS, ("groups",)),
        Objective("share", "Partager en parts égales", ("", "oui", "avec un reste"), ("share",)),
        Objective("recite", "Réciter la comptine numérique", ("jusqu’à 6", "jusqu’à 12", "jusqu’à 30")),
        Objective("write", "Écrire les nombres en chiffres", _NUMERALS),
    )
}


def objectives_of(skill: str) -> list[Objective]:
    """Return the objectives that a game works on when it is played for a skill."""
    return [each for each in OBJECTIVES.values() if skill in each.skills]
