"""For each skill, what an adult at the table aims at, says, watches for, and can change with no new rule."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

from games.counting.skills import Skill

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Coaching:
    goal: "StrOrPromise"
    learn: "StrOrPromise"
    """The goal in a child's words, to follow « nous apprenons à »."""
    keep: "StrOrPromise"
    """What to remember."""
    ask: "StrOrPromise"
    """A question that a parent can ask too."""
    change: "StrOrPromise"
    """A way to play again that needs no new board."""
    watch: tuple["StrOrPromise", ...]
    """Procedures, from the first that children use to the most advanced."""
    easier: "StrOrPromise"


COACHING: dict[Skill, Coaching] = {
    "recognise": Coaching(
        goal=_("Reconnaître une petite quantité d’un coup d’œil."),
        learn=_("dire un nombre d’un coup d’œil"),
        keep=_("On peut reconnaître un petit nombre sans compter, et le montrer avec ses doigts."),
        ask=_("Combien vois-tu de points ? Montre-le avec tes doigts."),
        change=_("Le joueur montre son nombre avec ses doigts, et ce sont les autres qui le disent."),
        watch=(
            _("Compte les points un à un."),
            _("Dit le nombre tout de suite, sur le dé."),
            _("Le retrouve sur les doigts, ou avec des objets en désordre."),
        ),
        easier=_("Dites le nombre et montrez-le sur vos doigts ; l’enfant vous imite."),
    ),
    "count": Coaching(
        goal=_("Dire combien il y a d’objets dans une collection."),
        learn=_("dire combien il y en a"),
        keep=_("On compte chaque chose une seule fois, et le dernier nombre dit combien il y en a."),
        ask=_("Combien en as-tu en tout ?"),
        change=_("Après chaque coup, le joueur dit combien il en a en tout, et son voisin recompte."),
        watch=(
            _("Récite les nombres sans les accorder aux objets."),
            _("Compte chaque objet une fois, mais recompte quand on redemande combien."),
            _("Sait que le dernier nombre dit est celui de toute la collection."),
        ),
        easier=_("Faites déplacer chaque objet compté, et entourez le tout du doigt en disant le total."),
    ),
    "give": Coaching(
        goal=_("Prendre ou donner juste le nombre de jetons demandé."),
        learn=_("prendre juste le bon nombre de jetons"),
        keep=_("On garde le nombre dans sa tête, et on s’arrête quand on le dit."),
        ask=_("Combien de jetons te faut-il ? Comment le vérifier ?"),
        change=_("Le joueur prépare ses jetons dans sa main fermée. Il l’ouvre, et tous vérifient."),
        watch=(
            _("Prend une poignée, ou ne s’arrête pas au bon nombre."),
            _("Copie un modèle : un jeton pour chaque point."),
            _("Garde le nombre en tête, et s’arrête juste."),
        ),
        easier=_("Dessinez autant de ronds qu’il faut de jetons : l’enfant en pose un sur chacun."),
    ),
    "match": Coaching(
        goal=_("Trouver deux quantités égales."),
        learn=_("trouver où il y a autant de points"),
        keep=_("Quand deux côtés ont le même nombre, on dit qu’ils ont autant de points."),
        ask=_("Combien de points y a-t-il à ce bout ? Et à l’autre ?"),
        change=_("Avant de regarder ses dominos, le joueur annonce les nombres des deux bouts."),
        watch=(
            _("Essaie ses dominos un par un contre la chaîne."),
            _("Reconnaît le même dessin de points."),
            _("Nomme le nombre cherché, et regarde les deux bouts."),
        ),
        easier=_("Jouez les dominos face visible, et montrez un bout à la fois."),
    ),
    "digit": Coaching(
        goal=_("Relier une quantité à son écriture en chiffres."),
        learn=_("lire les nombres"),
        keep=_("Chaque nombre a sa façon de s’écrire : quand on la connaît, on n’a plus besoin de compter."),
        ask=_("Quel est ce nombre ? Où est-il écrit ?"),
        change=_(
            "Écrivez les nombres en désordre sur une feuille : à chaque coup, le joueur y montre le sien."
        ),
        watch=(
            _("Montre une case au hasard."),
            _("Récite depuis le début pour retrouver la case."),
            _("Reconnaît le chiffre tout de suite, même isolé."),
        ),
        easier=_("Dessinez sous chaque chiffre les points qui vont avec."),
    ),
    "sequence": Coaching(
        goal=_("Savoir quel nombre vient après un autre, ou avant."),
        learn=_("trouver le nombre qui vient ensuite"),
        keep=_("Le nombre d’après, c’est un de plus. Celui d’avant, c’est un de moins."),
        ask=_("Où en es-tu ? Quel nombre vient ensuite ?"),
        change=_("On cache les nombres à venir : avant de lancer, le joueur annonce celui qu’il lui faut."),
        watch=(
            _("Lit le nombre sur le plateau."),
            _("Récite depuis 1 pour trouver le suivant."),
            _("Donne tout de suite le nombre d’après, puis celui d’avant."),
        ),
        easier=_("Récitez ensemble depuis 1, et laissez l’enfant dire le dernier nombre."),
    ),
    "compare": Coaching(
        goal=_("Dire qui en a le plus, le moins, ou autant."),
        learn=_("trouver qui en a le plus"),
        keep=_("Pour savoir qui en a le plus, on peut mettre les choses face à face, ou les compter."),
        ask=_("Où y en a-t-il le plus ? Comment le sais-tu ?"),
        change=_("Avant de vérifier, chacun montre du doigt où il y en a le plus, et dit pourquoi."),
        watch=(
            _("Se fie à la place que prend la collection."),
            _("Met les objets face à face."),
            _("Compte, puis compare les deux nombres."),
        ),
        easier=_("Ne comparez que deux joueurs à la fois, avec des jetons alignés face à face."),
    ),
    "track": Coaching(
        goal=_("Avancer d’un nombre de cases, et prévoir où l’on arrive."),
        learn=_("trouver où notre pion va arriver"),
        keep=_("On compte les sauts, pas la case de départ."),
        ask=_("Sur quelle case es-tu ? Où vas-tu arriver ?"),
        change=_("Avant de toucher son pion, le joueur pose un jeton sur la case où il pense arriver."),
        watch=(
            _("Compte la case de départ, ou saute des cases."),
            _("Compte ses sauts : un, deux, trois."),
            _("Continue à partir de sa case, en disant les nombres de la piste."),
        ),
        easier=_("Faites poser un jeton sur chaque case à parcourir, avant de bouger le pion."),
    ),
    "add": Coaching(
        goal=_("Trouver combien font deux quantités réunies."),
        learn=_("trouver combien ça fait en tout"),
        keep=_("On peut garder un nombre dans sa tête, et continuer à compter."),
        ask=_("Combien ça fait en tout ? Comment as-tu trouvé ?"),
        change=_(
            "Le joueur dit le plus grand nombre, le couvre de sa main, et continue à compter à partir de là."
        ),
        watch=(
            _("Recompte tous les points depuis 1."),
            _("Surcompte : part d’un nombre, et continue."),
            _("Connaît des résultats, comme les doubles."),
        ),
        easier=_("Faites poser chaque nombre en jetons, puis compter tous les jetons."),
    ),
    "decompose": Coaching(
        goal=_("Savoir qu’un nombre se fait de plusieurs façons, et trouver la part qui manque."),
        learn=_("faire un nombre avec d’autres nombres"),
        keep=_("Un même nombre peut se faire de plusieurs façons."),
        ask=_("Combien faut-il faire ? Combien en manque-t-il ?"),
        change=_("Avant de jouer, le joueur montre les parts du nombre avec ses doigts, et tous vérifient."),
        watch=(
            _("Essaie, puis recompte pour vérifier."),
            _("Complète en comptant sur ses doigts."),
            _("Connaît des décompositions par cœur."),
        ),
        easier=_("Posez le nombre à faire en jetons, et laissez l’enfant les séparer en deux tas."),
    ),
    "subtract": Coaching(
        goal=_("Trouver ce qui reste après un retrait."),
        learn=_("trouver combien il en reste"),
        keep=_("Quand on en enlève, il en reste moins : on peut compter à reculons."),
        ask=_("Combien en avais-tu ? Combien en enlève-t-on ? Que reste-t-il ?"),
        change=_("Avant d’enlever, le joueur annonce ce qui restera. On vérifie ensuite."),
        watch=(
            _("Enlève, puis compte ce qui reste."),
            _("Recule dans la suite des nombres, ou baisse des doigts."),
            _("Prévoit le résultat."),
        ),
        easier=_("Laissez en vue ce qu’on enlève et ce qui reste."),
    ),
    "rank": Coaching(
        goal=_("Dire la place de chacun : premier, deuxième, troisième."),
        learn=_("dire qui est premier, deuxième, troisième"),
        keep=_("Pour trouver une place, on compte à partir du premier."),
        ask=_("Qui est le premier ? Et le deuxième ?"),
        change=_("Après chaque tour de table, chacun annonce sa place."),
        watch=(
            _("Montre le premier et le dernier."),
            _("Compte les pions à partir du premier."),
            _("Emploie les mots « deuxième », « troisième », « avant-dernier »."),
        ),
        easier=_("Nommez ensemble chaque pion, en partant de l’arrivée."),
    ),
    "share": Coaching(
        goal=_("Partager pour que chacun en ait autant."),
        learn=_("partager pour que chacun en ait autant"),
        keep=_("On en donne un à chacun, puis encore un, et on vérifie que tous en ont autant."),
        ask=_("Chacun en a-t-il autant ? En reste-t-il ?"),
        change=_(
            "Au début de chaque partie, un enfant partage les jetons, après avoir prévu la part de chacun."
        ),
        watch=(
            _("Fait des tas à vue."),
            _("Distribue un par un, puis vérifie."),
            _("Prévoit la part de chacun."),
        ),
        easier=_("Donnez une assiette à chacun, et distribuez un par un."),
    ),
    "groups": Coaching(
        goal=_("Trouver le total de plusieurs groupes égaux."),
        learn=_("compter plusieurs fois le même nombre"),
        keep=_("Quand un nombre revient plusieurs fois, on l’ajoute à chaque fois."),
        ask=_("Combien de fois ce nombre ? Et combien en tout ?"),
        change=_("Le joueur annonce son total avant de compter, puis le vérifie avec des jetons."),
        watch=(
            _("Compte tout, un par un."),
            _("Surcompte à partir du premier groupe."),
            _("Compte de deux en deux, ou se sert des doubles."),
        ),
        easier=_("Faites chaque groupe avec des jetons."),
    ),
    "problem": Coaching(
        goal=_("Trouver combien ont été ajoutés ou enlevés."),
        learn=_("trouver combien on a gagné ou perdu"),
        keep=_("On pense à ce qu’on avait avant, et on compte jusqu’à ce qu’on a maintenant."),
        ask=_("Combien y en avait-il avant ? Et maintenant ? Que s’est-il passé ?"),
        change=_("Un enfant ferme les yeux pendant un coup, puis cherche ce qui a été gagné ou perdu."),
        watch=(
            _("Redit l’un des nombres entendus."),
            _("Rejoue l’histoire avec des jetons ou ses doigts."),
            _("Compte d’un nombre à l’autre."),
        ),
        easier=_("Gardez en vue la collection d’avant, à côté de celle d’après."),
    ),
}
