"""Exercises on seeing, counting, making, comparing and writing a quantity."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from games.counting.skills import SECTIONS
from games.exercises.exercise import Draw, Exercise, Prop, Round, counted, moment

_DIE, _HAND, _BOTH_HANDS = 6, 5, 10


def _flash(draw: Draw) -> Round:
    n, fingers = draw.n, Prop("fingers", draw.n)
    ask = "On montre autant de doigts."
    if draw.topic == "match" and n <= _DIE:
        ask = "On cherche un domino qui a autant de points d’un côté."
    elif draw.turn == 1 and draw.section != "PS" and 1 < n < _BOTH_HANDS - 1:
        ask = "On montre autant de doigts, d’une autre façon que son voisin."
    if n > _DIE:
        faces = draw.two_parts(_DIE)
        do = _("Montrez deux secondes un %(a)d et un %(b)d.") % {"a": faces[0], "b": faces[1]}
        props, said = [Prop("die", face) for face in faces], f"{faces[0]} et {faces[1]}, ça fait {n}."
    elif draw.turn == 2:
        do = ngettext(
            "Montrez deux secondes %(n)d jeton sur une assiette.",
            "Montrez deux secondes %(n)d jetons en vrac sur une assiette.",
            n,
        ) % {"n": n}
        props, said = [Prop("plate", n, seed=draw.scatter())], f"Il y a {counted(n)}."
    else:
        do = _("Montrez deux secondes le %(n)d du dé.") % {"n": n}
        props, said = [Prop("die", n)], f"Il y a {counted(n, 'point')}."
    covered = [Prop(prop.style, hidden=True) for prop in props]
    moments = [moment("On regarde bien.", *props), moment(f"Je cache. {ask}", *covered)]
    return Round(do, moments, moment(said, *props, fingers), n)


def _hands(draw: Draw) -> Round:
    n = draw.n
    one, other = draw.two_parts(_HAND)
    is_double = draw.turn == 2 and draw.section == "GS"
    if is_double:
        one = other = n // 2
    hands, said = (Prop("fingers", one), Prop("fingers", other)), f"{one} et {other}, ça fait {one + other}."
    if is_double:
        ask = f"On lève {counted(one, 'doigt')} sur chaque main. Combien de doigts en tout ?"
        return Round("", [moment(ask, hands[0], Prop("fingers", hidden=True))], moment(said, *hands), 2 * one)
    if draw.turn == 0:
        ask = f"On montre {n} doigts, en se servant des deux mains."
        do = _("Posez %(n)d jetons, pour vérifier : un doigt sur chacun.") % {"n": n}
        return Round(do, [moment(ask, Prop("tokens", n))], moment(f"Par exemple, {said}", *hands), n)
    do = ngettext(
        "Levez %(a)d doigt devant vous, et %(b)d dans votre dos.",
        "Levez %(a)d doigts devant vous, et %(b)d dans votre dos.",
        one,
    ) % {"a": one, "b": other}
    ask = f"Je lève {n} doigts en tout. On en voit {one}. Combien sont cachés ?"
    return Round(do, [moment(ask, hands[0], Prop("fingers", hidden=True))], moment(said, *hands), other)


def _heap(draw: Draw) -> Round:
    n = draw.n
    if draw.turn == 2 and n > 1:
        do = ngettext(
            "Posez %(n)d jeton, puis ajoutez-en un.",
            "Posez %(n)d jetons, comptez-les ensemble, puis ajoutez-en un.",
            n - 1,
        ) % {"n": n - 1}
        before = Prop("tokens", n - 1)
        moments = [
            moment(f"Il y a {counted(n - 1)}.", before),
            moment(
                "J’en ajoute un. Combien y en a-t-il maintenant ?", Prop("tokens", 1), Prop("arrow"), before
            ),
        ]
        return Round(do, moments, moment(f"{n - 1} et encore 1, ça fait {n}.", Prop("tokens", n)), n)
    moments = [moment("Combien y a-t-il de jetons ?", Prop("tokens", n, seed=draw.scatter()))]
    do = ngettext("Posez %(n)d jeton.", "Posez %(n)d jetons en vrac.", n) % {"n": n}
    return Round(do, moments, moment(f"Il y a {counted(n)} en tout.", Prop("tokens", n)), n)


def _egg_box(draw: Draw) -> Round:
    n = draw.n - draw.n % 2
    do = (
        _("Laissez voir %(n)d fentes. Un enfant y glisse les jetons, et les autres vérifient."),
        _("Laissez voir %(n)d fentes. Deux enfants y glissent les jetons, à tour de rôle."),
        _("Laissez voir %(n)d fentes. À mi-chemin, faites faire un demi-tour à la boîte."),
    )[draw.turn] % {"n": n}
    ask = "On met un jeton dans chaque fente, un seul, sans en oublier. Combien en a-t-on mis ?"
    answer = moment(f"On ouvre : un jeton par place, {n} en tout.", Prop("places", n, mark=n))
    return Round(do, [moment(ask, Prop("places", n, hidden=True))], answer, n)


def _draw_places(n: int) -> str:
    return ngettext("Dessinez %(n)d place.", "Dessinez %(n)d places.", n) % {"n": n}


def _fetch(draw: Draw) -> Round:
    n = draw.n
    answer = moment(f"Il fallait {counted(n)} : un par place.", Prop("places", n, mark=n))
    if draw.turn == 2:
        ask = f"On va chercher {counted(n)}, en un seul voyage."
        do = f"{_draw_places(n)} " + _("Ne montrez le dessin qu’au retour.")
        return Round(do, [moment(ask, Prop("places", hidden=True))], answer, n)
    ask = "Il faut un jeton par place. On va en chercher juste assez, en un seul voyage."
    do = f"{_draw_places(n)} " + _("Ne dites pas ce nombre.")
    return Round(do, [moment(ask, Prop("places", n))], answer, n)


def _order_form(draw: Draw) -> Round:
    n = draw.n
    if draw.section == "PS" or draw.topic == "digit":
        ask = "Voici ma commande. On me donne autant de jetons."
        answer = moment(f"C’est écrit {n} : il faut {counted(n)}.", Prop("digit", n), Prop("tokens", n))
        do = _("Écrivez %(n)d, sans le lire.") % {"n": n}
        return Round(do, [moment(ask, Prop("digit", n))], answer, n)
    do = f"{_draw_places(n)} " + _("Le marchand, un enfant qui tourne le dos, donne ce qui est écrit.")
    ask = "Il faut un jeton par place. Sans parler, on écrit au marchand combien on en veut."
    answer = moment(f"On écrit {n}.", Prop("places", n, mark=n), Prop("digit", n))
    return Round(do, [moment(ask, Prop("places", n))], answer, n)


def _most(draw: Draw) -> Round:
    n = draw.n
    fewer = draw.rng.randint(1, n // 2) if draw.section == "PS" else n - draw.few()
    if draw.section == "GS" and draw.turn == 1 and n <= _BOTH_HANDS:
        fewer = n
    first, second = draw.rng.sample([n, fewer], 2)
    both, said = {"a": first, "b": second}, f"{n}, c’est plus que {fewer}."
    if n > _BOTH_HANDS or (draw.section == "GS" and draw.turn == 2):
        ask = moment("Quel est le plus grand nombre ?", Prop("digit", first), Prop("digit", second))
        answer = moment(said, Prop("tokens", first), Prop("tokens", second))
        return Round(_("Écrivez %(a)d et %(b)d, sans les lire.") % both, [ask], answer, n)
    if draw.section == "PS":
        do, spread = _("Faites une rangée de %(a)d et une de %(b)d.") % both, 0
    else:
        do, spread = _("Faites une rangée de %(a)d et une de %(b)d. Étalez la moins fournie.") % both, 1
    if fewer == n:
        do = _("Faites deux rangées de %(a)d, l’une serrée, l’autre étalée.") % both
        said = f"Il y en a autant : {n} et {n}."
    ask = moment("Où y a-t-il le plus de jetons ?", Prop("rows", parts=(first, second), seed=spread))
    return Round(do, [ask], moment(said, Prop("rows", parts=(first, second))), n, "autant" * (fewer == n))


FLASH = Exercise(
    key="flash",
    name="Le dé éclair",
    goal="On apprend à voir combien il y en a, sans compter.",
    topics=("recognise", "match"),
    objectives=("layout",),
    numbers=range(1, 11),
    make=_flash,
    gather=gettext_lazy("2 gros dés, 1 gobelet, 1 assiette, 6 jetons, des dominos"),
    watch=gettext_lazy("Lève-t-on les doigts d’un coup, ou un à un ? Regarde-t-on le voisin ?"),
    easier=gettext_lazy("Laissez le dé visible, et dites le nombre en le montrant sur vos doigts."),
    harder=gettext_lazy("Demandez un doigt de plus que ce qui a été vu."),
    together=SECTIONS,
)
HANDS = Exercise(
    key="hands",
    name="Les deux mains",
    goal="On apprend à faire un nombre avec deux autres.",
    topics=("decompose",),
    objectives=("decompose",),
    numbers=range(2, 11),
    make=_hands,
    gather=gettext_lazy("10 jetons"),
    watch=gettext_lazy("Recompte-t-on tous les doigts, ou connaît-on déjà les deux parts ?"),
    easier=gettext_lazy("Montrez les deux mains, dites les deux parts, puis cachez-en une."),
    harder=gettext_lazy("Faites chercher toutes les façons de montrer le nombre."),
    together=SECTIONS,
)
HEAP = Exercise(
    key="heap",
    name="Le tas de jetons",
    goal="On apprend à dire combien il y en a en tout.",
    topics=("count",),
    objectives=("count", "next"),
    numbers=range(1, 31),
    make=_heap,
    gather=gettext_lazy("30 jetons"),
    watch=gettext_lazy("Chaque jeton est-il compté une seule fois ? Le total est-il dit sans recompter ?"),
    easier=gettext_lazy("Faites déplacer chaque jeton compté, et entourez le tout en disant le total."),
    harder=gettext_lazy("Étalez les jetons déjà comptés, et redemandez combien il y en a."),
    together=("PS",),
)
EGG_BOX = Exercise(
    key="egg-box",
    name="La boîte à œufs",
    goal="On apprend à n’en oublier aucun, et à ne pas passer deux fois.",
    topics=("count",),
    objectives=("each-once", "count"),
    numbers=range(2, 13),
    make=_egg_box,
    gather=gettext_lazy("1 boîte à œufs de 12 places (une fente au-dessus de chacune), 1 cache, 15 jetons"),
    watch=gettext_lazy("Suit-on un chemin, rangée par rangée, ou va-t-on au hasard ?"),
    easier=gettext_lazy("Faites d’abord poser un jeton sur chaque fente."),
    harder=gettext_lazy("Mettez les jetons loin de la boîte : on les rapporte un par un."),
    sections=("MS", "GS"),
    together=("MS", "GS"),
)
FETCH = Exercise(
    key="fetch",
    name="Un seul voyage",
    goal="On apprend à prendre juste ce qu’il faut.",
    topics=("give",),
    objectives=("give",),
    numbers=range(1, 21),
    make=_fetch,
    gather=gettext_lazy("Un tas de jetons posé loin, 1 ardoise par enfant"),
    watch=gettext_lazy("Pense-t-on à compter les places avant de partir ? S’arrête-t-on au bon nombre ?"),
    easier=gettext_lazy("Rapprochez les jetons, et permettez un deuxième voyage."),
    harder=gettext_lazy("Dispersez les places, ou faites demander les jetons à un camarade."),
)
ORDER_FORM = Exercise(
    key="order-form",
    name="Le bon de commande",
    goal="On apprend à écrire et à lire un nombre, pour se faire comprendre.",
    topics=("write", "digit"),
    objectives=("write", "digit"),
    numbers=range(1, 31),
    make=_order_form,
    gather=gettext_lazy("1 ardoise par enfant, 30 jetons, la bande numérique"),
    watch=gettext_lazy("Dessine-t-on les jetons, écrit-on toute la suite, ou un seul nombre ?"),
    easier=gettext_lazy("Faites retrouver le nombre sur la bande numérique, en comptant les cases."),
    harder=gettext_lazy("Cachez la bande numérique."),
    together=("MS", "GS"),
)
MOST = Exercise(
    key="most",
    name="Qui en a le plus ?",
    goal="On apprend à trouver où il y en a le plus.",
    topics=("compare",),
    objectives=("compare",),
    numbers=range(2, 31),
    make=_most,
    gather=gettext_lazy("20 jetons, 1 ardoise"),
    watch=gettext_lazy("Se fie-t-on à la longueur des rangées, ou compte-t-on ?"),
    easier=gettext_lazy("Faites mettre les jetons face à face, un contre un."),
    harder=gettext_lazy("Demandez combien il en manque pour en avoir autant."),
    together=("PS",),
)
