"""Exercises on the order of numbers: reciting, the strip, moves and ranks."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from games.counting.skills import SECTIONS
from games.counting.strips import ORDINALS
from games.exercises.exercise import Draw, Exercise, Prop, Round, counted, listed, moment

_SHORT_STRIP, _STRIP, _LAST_CELL = 6, 10, 30
_BACK_FROM, _TWOS_TO = 10, 20


def _strip(reaching: int, *covered: int, pawn: int = 0) -> Prop:
    last = next((cells for cells in (_SHORT_STRIP, _STRIP) if cells >= reaching), reaching + 1 + reaching % 3)
    return Prop("strip", min(last, _LAST_CELL), covered, pawn)


def _rhyme(draw: Draw) -> Round:
    n, way = draw.n, (draw.section, draw.turn)
    if way == ("GS", 1):
        n = min(n, _BACK_FROM)
        ask, numbers = f"On compte à reculons, de {n} jusqu’à 1.", range(n, 0, -1)
    elif way == ("GS", 2) and n > _SHORT_STRIP:
        n = min(n - n % 2, _TWOS_TO)
        ask, numbers = f"On compte de deux en deux, de 2 jusqu’à {n}.", range(2, n + 1, 2)
    elif draw.section == "GS" or way == ("MS", 2):
        start = draw.rng.randint(max(2, n - 8), max(2, n - 3))
        ask, numbers = f"On part de {start}, et on compte jusqu’à {n}.", range(start, n + 1)
    else:
        voice = ("", " tout bas", " en tapant des mains")[draw.turn]
        ask, numbers = f"On compte{voice} jusqu’à {n}, et on s’arrête.", range(1, n + 1)
    goal = Prop("fingers" if draw.section == "PS" else "digit", n)
    shown = goal if draw.section == "PS" else _strip(n, pawn=numbers[-1])
    return Round("", [moment(ask, goal)], moment(f"{listed(numbers)}.", shown), numbers[-1])


def _flown(draw: Draw) -> Round:
    n = draw.n
    if draw.section == "PS":
        faces = range(1, max(n, 3) + 1)
        dice = [Prop("die", face) for face in faces]
        moments = [
            moment(f"Les dés sont rangés : {listed(faces)}.", *dice),
            moment("J’en cache un. Lequel ?", *(Prop("die", it, hidden=it == n) for it in faces)),
        ]
        do = _("Alignez des dés, du 1 au %(last)d, puis cachez le %(n)d.") % {"last": faces[-1], "n": n}
        return Round(do, moments, moment(f"C’est le {n}.", *dice), n)
    said = f"C’est {n} : il vient juste après {n - 1}." if n > 1 else "C’est 1 : il vient juste avant 2."
    answer = moment(said, _strip(n, pawn=n))
    if draw.turn == 2 and n > 2:
        ask = "Deux nombres se sont envolés. Lesquels ?"
        do = _("Sur la bande, cachez le %(a)d et le %(n)d.") % {"a": n - 1, "n": n}
        both = f"{n - 1} et {n}"
        return Round(do, [moment(ask, _strip(n, n - 1, n))], moment(f"{both}.", _strip(n, pawn=n)), n, both)
    do = _("Sur la bande, cachez le %(n)d.") % {"n": n}
    return Round(do, [moment("Un nombre s’est envolé. Lequel ?", _strip(n, n))], answer, n)


def _hop(draw: Draw) -> Round:
    n, hops = draw.n, draw.few()
    if draw.section == "PS":
        ask = moment("On fait autant de sauts qu’il y a de points.", Prop("die", n))
        answer = moment(f"{n} points, {n} sauts.", Prop("die", n), Prop("fingers", n))
        return Round(_("Montrez le %(n)d du dé.") % {"n": n}, [ask], answer, n)
    start, end = (n, n - hops) if draw.turn == 1 else (n - hops, n)
    cells, shown, found = "d’une case" if hops == 1 else f"de {hops} cases", start, end
    if draw.turn == 2 and draw.section == "GS":
        say, shown, found = (
            f"Le pion a avancé {cells}, et le voilà sur {end}. D’où est-il parti ?",
            end,
            start,
        )
        said = f"Il est parti de {start}."
    else:
        way = "avancer" if end > start else "reculer"
        say = f"Le pion est sur {start}. Il va {way} {cells}. Où arrivera-t-il ?"
        said = f"Il arrive sur {end}."
    do = _("Posez le pion sur le %(n)d. Ne le déplacez que pour vérifier.") % {"n": shown}
    return Round(do, [moment(say, _strip(n, pawn=shown))], moment(said, _strip(n, pawn=found)), found)


def _line_up(pawns: int) -> str:
    return ngettext("Posez %(n)d pion.", "Alignez %(n)d pions.", pawns) % {"n": pawns}


def _line(draw: Draw) -> Round:
    n = draw.n
    if draw.section == "PS":
        ask = moment("Combien de pions attendent dans la file ?", Prop("line", n))
        answer = moment(f"Il y a {counted(n, 'pion')}.", Prop("line", n), Prop("fingers", n))
        return Round(_line_up(n), [ask], answer, n)
    from_the_right = int(draw.section == "GS" and draw.turn == 1)
    length = min(max(n + draw.rng.randint(0, 2), 4), len(ORDINALS))
    say, said = "On part du drapeau. À quelle place est le pion rouge ?", f"Il est le {ORDINALS[n - 1]}."
    if draw.section == "GS" and draw.turn == 2:
        length = max(n, 4)
        n = length - 1
        say, said = "On part du drapeau. Quel pion est l’avant-dernier ?", f"C’est le {ORDINALS[n - 1]}."
        do, shown = _line_up(length), 0
    else:
        do = f"{_line_up(length)} " + _("Le rouge est au rang %(n)d.") % {"n": n}
        shown = n
    if from_the_right:
        do = _("Mettez le drapeau à l’autre bout.") + f" {do}"
    ask = moment(say, Prop("line", length, mark=shown, seed=from_the_right))
    return Round(
        do, [ask], moment(said, Prop("line", length, mark=n, seed=from_the_right)), n, ORDINALS[n - 1]
    )


RHYME = Exercise(
    key="rhyme",
    name="La comptine",
    goal="On apprend à dire les nombres dans l’ordre.",
    topics=("recite",),
    objectives=("recite",),
    numbers=range(3, 31),
    make=_rhyme,
    gather=gettext_lazy("La bande numérique"),
    watch=gettext_lazy("Qui s’arrête au bon nombre ? Qui doit repartir de 1 ?"),
    easier=gettext_lazy("Dites les nombres ensemble, en les montrant un à un."),
    harder=gettext_lazy("Faites dire un nombre à chacun, à tour de rôle."),
    together=SECTIONS,
)
FLOWN = Exercise(
    key="flown",
    name="Le nombre envolé",
    goal="On apprend quel nombre vient avant, et quel nombre vient après.",
    topics=("sequence",),
    objectives=("strip",),
    numbers=range(1, 31),
    make=_flown,
    gather=gettext_lazy("La bande numérique, 2 caches, 6 dés en PS"),
    watch=gettext_lazy("Récite-t-on depuis 1, ou s’appuie-t-on sur le nombre voisin ?"),
    easier=gettext_lazy("Récitez ensemble depuis 1, en montrant chaque nombre."),
    harder=gettext_lazy("Cachez aussi les nombres voisins."),
    together=("MS", "GS"),
)
HOP = Exercise(
    key="hop",
    name="Le saut du pion",
    goal="On apprend à prévoir où le pion va arriver.",
    topics=("track",),
    objectives=("move",),
    numbers=range(2, 31),
    make=_hop,
    gather=gettext_lazy("La bande numérique, 1 pion, 1 gros dé"),
    watch=gettext_lazy("Compte-t-on la case de départ ? Prévoit-on sans toucher la bande ?"),
    easier=gettext_lazy("Faites déplacer le pion, en comptant les sauts et non les cases."),
    harder=gettext_lazy("Cachez les cases voisines du pion."),
    sections=("MS", "GS"),
    together=("MS", "GS"),
)
LINE = Exercise(
    key="line",
    name="La file d’attente",
    goal="On apprend à dire qui est le premier, le deuxième, le troisième.",
    topics=("rank",),
    objectives=("rank",),
    numbers=range(1, len(ORDINALS) + 1),
    make=_line,
    gather=gettext_lazy("10 pions dont 1 rouge, 1 drapeau"),
    watch=gettext_lazy("Part-on bien du drapeau ? Dit-on « troisième », ou seulement « trois » ?"),
    easier=gettext_lazy("Faites la file avec des enfants : chacun dit son rang."),
    harder=gettext_lazy("Cachez la file, et faites-la refaire plus loin, avec le rouge à la même place."),
    sections=("MS", "GS"),
    together=("MS", "GS"),
)
