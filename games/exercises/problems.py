"""Exercises that are problems: the answer is hidden, worked out, then checked on the things themselves."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from games.counting.skills import SECTIONS
from games.exercises.exercise import Draw, Exercise, Prop, Round, counted, listed, moment

_HALF = 6
_CLOSED, _ARROW = Prop("box", hidden=True), Prop("arrow")
_HOW_MANY_INSIDE = "Combien y a-t-il de jetons dans la boîte ?"


def _closed_box(draw: Draw) -> Round:
    n, few = draw.n, 1 if draw.turn == 0 and draw.section != "GS" else draw.few()
    if draw.topic == "subtract" or (draw.topic != "add" and draw.turn == 1):
        moments = [
            moment(f"Je mets {counted(n)} dans la boîte.", Prop("box", n)),
            moment(
                f"Je ferme, et j’en retire {few}. Combien en reste-t-il ?",
                _CLOSED,
                _ARROW,
                Prop("tokens", few),
            ),
        ]
        said = f"Il y en avait {n}, j’en ai retiré {few} : il en reste {n - few}."
        return Round("", moments, moment(said, Prop("box", n - few)), n - few)
    third = draw.rng.randint(1, 2) if draw.section == "GS" and draw.turn == 2 and n - few > 2 else 0
    first = n - few - third
    says = [f"Je ferme, et j’en ajoute {few}.", *([f"J’en ajoute encore {third}."] if third else [])]
    says[-1] += f" {_HOW_MANY_INSIDE}"
    moments = [
        moment(f"Je mets {counted(first)} dans la boîte.", Prop("box", first)),
        *(
            moment(say, Prop("tokens", it), _ARROW, _CLOSED)
            for say, it in zip(says, (few, third), strict=False)
        ),
    ]
    said = f"{first} et encore {few}, ça fait {n}."
    if draw.section == "GS":
        said = f"On repart de {first} : {listed(range(first + 1, n + 1))}. Il y en a {n}."
    return Round("", moments, moment(said, Prop("box", n)), n)


def _domino(draw: Draw) -> Round:
    n, parts = draw.n, draw.two_parts(_HALF)
    whole, covered = Prop("domino", parts=parts), Prop("domino", parts=parts, hidden=True)
    told, ask = f"Ce domino a {n} points en tout.", f"On en voit {parts[0]}. Combien sont cachés ?"
    halves = {"a": parts[0], "b": parts[1]}
    if draw.section == "PS":
        do = _("Montrez tout le domino %(a)d-%(b)d, puis cachez le %(b)d.") % halves
        moments = [moment(told, whole), moment(f"Je cache un côté. {ask}", covered)]
    else:
        do = _("Prenez le domino %(a)d-%(b)d, et cachez le %(b)d.") % halves
        moments = [moment(f"{told} {ask}", covered)]
    return Round(do, moments, moment(f"{parts[0]} et {parts[1]}, ça fait {n}.", whole), parts[1])


def _hide(tokens: int) -> str:
    return ngettext(
        "Avant de commencer, cachez %(n)d jeton dans la boîte.",
        "Avant de commencer, cachez %(n)d jetons dans la boîte.",
        tokens,
    ) % {"n": tokens}


def _secret(draw: Draw) -> Round:
    n, few = draw.n, draw.few()
    if draw.section == "GS" and draw.turn == 2:
        moments = [
            moment(
                f"Il y a déjà des jetons dans la boîte. J’en ajoute {few}.",
                Prop("tokens", few),
                _ARROW,
                _CLOSED,
            ),
            moment(f"Maintenant, il y en a {n}. Combien y en avait-il au début ?", Prop("box", n)),
        ]
        said = f"Il y en avait {n - few} : {n - few} et encore {few}, ça fait {n}."
        do = _hide(n - few)
        return Round(do, moments, moment(said, Prop("box", n - few), Prop("tokens", few)), n - few)
    if draw.turn == 1:
        before, after, verb = n, n - few, "retiré"
        do = ngettext("En secret, retirez %(n)d jeton.", "En secret, retirez %(n)d jetons.", few)
    else:
        before, after, verb = n - few, n, "ajouté"
        do = ngettext("En secret, ajoutez %(n)d jeton.", "En secret, ajoutez %(n)d jetons.", few)
    if draw.section == "GS":
        then = moment(f"Maintenant, il y en a {after}. Combien en ai-je {verb} ?", Prop("box", after))
    else:
        then = moment("On regarde. En ai-je ajouté, ou retiré ? Combien ?", Prop("box", after))
    moments = [
        moment(f"Il y a {counted(before)} dans la boîte.", Prop("box", before)),
        moment("On ferme les yeux…", _CLOSED),
        then,
    ]
    answer = moment(f"J’en ai {verb} {few}.", Prop("box", before), _ARROW, Prop("box", after))
    return Round(do % {"n": few}, moments, answer, few)


def _treasure(draw: Draw) -> Round:
    n, gap = draw.n, draw.few()
    mine, hers = (n, n - gap) if draw.section == "GS" and draw.turn else (n - gap, n)
    clue = f"La mascotte en a autant que moi, et encore {gap}."
    if draw.section == "GS":
        clue = (
            f"La mascotte en a {gap} de plus que moi.",
            f"La mascotte en a {gap} de moins que moi.",
            f"J’en ai {gap} de plus que la mascotte.",
        )[draw.turn]
    ask = moment(f"J’ai {counted(mine)}. {clue} Combien en a-t-elle ?", Prop("tokens", mine), _CLOSED)
    do = _hide(hers)
    return Round(do, [ask], moment(f"Elle en a {hers}.", Prop("rows", parts=(mine, hers))), hers)


def _sharing(draw: Draw) -> Round:
    n = draw.n
    if draw.section == "PS":
        ask = moment("Je veux un jeton dans chaque assiette. Combien m’en faut-il ?", *[Prop("plate")] * n)
        answer = moment(f"Il en faut {n}.", *[Prop("plate", 1)] * n)
        return Round(_("Posez %(n)d assiettes.") % {"n": n}, [ask], answer, n)
    possible = [among for among in (2, 3, 4) if 2 * among <= n] or [2]
    has_rest = draw.section == "GS" and draw.turn == 2 and n > 2
    among = draw.rng.choice([it for it in possible if bool(n % it) == has_rest] or possible[:1])
    if bool(n % among) != has_rest:
        n -= 1
    each, rest = divmod(n, among)
    say = f"Je partage {n} jetons entre {among} assiettes : autant dans chacune. Combien par assiette ?"
    ask = moment(say + " En restera-t-il ?" * has_rest, Prop("tokens", n), *[Prop("plate")] * among)
    said = f"{counted(each)} par assiette{f', et il en reste {rest}' * has_rest}."
    answer = moment(said, *[Prop("plate", each)] * among, *[Prop("tokens", rest)] * has_rest)
    return Round("", [ask], answer, each, f"{each}, reste {rest}" * has_rest)


def _same_boxes(draw: Draw) -> Round:
    ways = [(boxes, draw.n // boxes) for boxes in (2, 3, 4) if 2 * boxes <= draw.n <= _HALF * boxes]
    boxes, each = draw.rng.choice(ways) if ways and draw.section != "PS" else (min(draw.n, 4), 1)
    say = f"J’ai {boxes} boîtes. Dans chacune, il y a {counted(each)}. Combien de jetons en tout ?"
    ask = moment(say, Prop("box", each), *[_CLOSED] * (boxes - 1))
    said = f"{' et '.join([str(each)] * boxes)}, ça fait {boxes * each}."
    do = _("Remplissez les boîtes, et n’en ouvrez qu’une.")
    return Round(do, [ask], moment(said, *[Prop("box", each)] * boxes), boxes * each)


CLOSED_BOX = Exercise(
    key="closed-box",
    name="La boîte fermée",
    goal="On apprend à trouver combien il y en a, sans les voir.",
    topics=("add", "subtract"),
    objectives=("parts", "next", "count-on"),
    numbers=range(2, 21),
    make=_closed_box,
    gather=gettext_lazy("1 boîte à couvercle, 20 jetons"),
    watch=gettext_lazy("Refait-on tout sur ses doigts, ou repart-on du premier nombre ?"),
    easier=gettext_lazy("Donnez des jetons à chacun, pour qu’il fasse comme vous."),
    harder=gettext_lazy("Racontez seulement, sans montrer les jetons."),
    together=SECTIONS,
    is_problem=True,
)
DOMINO = Exercise(
    key="domino",
    name="Le domino caché",
    goal="On apprend à trouver ce qui manque pour faire un nombre.",
    topics=("decompose",),
    objectives=("decompose", "parts"),
    numbers=range(2, 13),
    make=_domino,
    gather=gettext_lazy("De grands dominos, 1 cache"),
    watch=gettext_lazy("Répond-on par le tout, ou par le côté visible ? S’aide-t-on de ses doigts ?"),
    easier=gettext_lazy("Faites lever autant de doigts que le tout, puis baisser ceux que l’on voit."),
    harder=gettext_lazy("Cachez tout le domino, et faites chercher tous ceux qui sont possibles."),
    together=SECTIONS,
    is_problem=True,
)
SECRET = Exercise(
    key="secret",
    name="Les jetons secrets",
    goal="On apprend à trouver combien on en a ajouté ou retiré.",
    topics=("problem",),
    objectives=("change",),
    numbers=range(2, 13),
    make=_secret,
    gather=gettext_lazy("1 boîte à couvercle, 12 jetons"),
    watch=gettext_lazy("Répète-t-on le dernier nombre entendu ? Ajoute-t-on dès qu’on entend « ajoute » ?"),
    easier=gettext_lazy("Ajoutez des jetons d’une autre couleur, et ouvrez la boîte."),
    harder=gettext_lazy("Faites inventer le problème par un enfant."),
    sections=("GS",),
    together=("GS",),
    is_problem=True,
)
TREASURE = Exercise(
    key="treasure",
    name="Le trésor de la mascotte",
    goal="On apprend ce que veulent dire « de plus » et « de moins ».",
    topics=("problem",),
    objectives=("gap", "next"),
    numbers=range(2, 13),
    make=_treasure,
    gather=gettext_lazy("La mascotte de la classe, 1 boîte à couvercle, 24 jetons"),
    watch=gettext_lazy("Répond-on par l’écart ? Se demande-t-on d’abord qui en a le plus ?"),
    easier=gettext_lazy("Faites poser autant de jetons que les vôtres, puis ajouter ou retirer l’écart."),
    harder=gettext_lazy("Montrez les deux trésors, et demandez combien l’un a de plus."),
    together=("PS", "GS"),
    is_problem=True,
)
SHARING = Exercise(
    key="sharing",
    name="Le partage",
    goal="On apprend à partager pour que chacun en ait autant.",
    topics=("share",),
    objectives=("share",),
    numbers=range(2, 13),
    make=_sharing,
    gather=gettext_lazy("6 assiettes, 12 jetons"),
    watch=gettext_lazy("Distribue-t-on un par un, ou prévoit-on la part ? Compare-t-on les parts ?"),
    easier=gettext_lazy("Faites distribuer les jetons un par un, puis compter chaque part."),
    harder=gettext_lazy("Ajoutez une assiette : chacun en aura-t-il plus, ou moins ?"),
    sections=("MS", "GS"),
    together=("MS", "GS"),
    is_problem=True,
)
SAME_BOXES = Exercise(
    key="same-boxes",
    name="Les boîtes pareilles",
    goal="On apprend à trouver combien il y en a dans plusieurs boîtes pareilles.",
    topics=("groups",),
    objectives=("groups",),
    numbers=range(2, 17),
    make=_same_boxes,
    gather=gettext_lazy("4 boîtes à couvercle, 16 jetons"),
    watch=gettext_lazy("Compte-t-on les boîtes au lieu des jetons ? Oublie-t-on une boîte fermée ?"),
    easier=gettext_lazy("Faites poser devant chaque boîte autant de jetons qu’elle en cache."),
    harder=gettext_lazy("Fermez toutes les boîtes, puis ajoutez-en une."),
    sections=("MS", "GS"),
    together=("MS", "GS"),
    is_problem=True,
)
