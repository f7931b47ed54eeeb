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
    say: tuple["StrOrPromise", ...]
    """The first is a question that a parent can ask too."""
    watch: tuple["StrOrPromise", ...]
    """Procedures, from the first that children use to the most advanced."""
    easier: "StrOrPromise"
    harder: "StrOrPromise"


COACHING: dict[Skill, Coaching] = {
    "recognise": Coaching(
        goal=_("Reconnaître une petite quantité d’un coup d’œil."),
        say=(
            _("Combien vois-tu de points ? Montre-le avec tes doigts."),
            _("Trois, c’est deux et encore un."),
        ),
        watch=(
            _("Compte les points un à un."),
            _("Dit le nombre tout de suite, sur le dé."),
            _("Le retrouve sur les doigts, ou avec des objets en désordre."),
        ),
        easier=_("Dites le nombre et montrez-le sur vos doigts ; l’enfant vous imite."),
        harder=_("Cachez le dé aussitôt lancé, puis demandez ce qu’il montrait."),
    ),
    "count": Coaching(
        goal=_("Dire combien il y a d’objets dans une collection."),
        say=(
            _("Combien en as-tu en tout ?"),
            _("Deux, et encore un, ça fait trois."),
        ),
        watch=(
            _("Récite les nombres sans les accorder aux objets."),
            _("Compte chaque objet une fois, mais recompte quand on redemande combien."),
            _("Sait que le dernier nombre dit est celui de toute la collection."),
        ),
        easier=_("Faites déplacer chaque objet compté, et entourez le tout du doigt en disant le total."),
        harder=_("Avant d’en ajouter un, demandez combien cela fera."),
    ),
    "give": Coaching(
        goal=_("Prendre ou donner juste le nombre de jetons demandé."),
        say=(
            _("Combien de jetons te faut-il ?"),
            _("Il y en a juste assez ? Comment le vérifier ?"),
        ),
        watch=(
            _("Prend une poignée, ou ne s’arrête pas au bon nombre."),
            _("Copie un modèle : un jeton pour chaque point."),
            _("Garde le nombre en tête, et s’arrête juste."),
        ),
        easier=_("Dessinez autant de ronds qu’il faut de jetons : l’enfant en pose un sur chacun."),
        harder=_("Dites seulement le nombre, et faites prendre les jetons en une fois, sans modèle."),
    ),
    "match": Coaching(
        goal=_("Trouver deux quantités égales."),
        say=(
            _("Combien de points y a-t-il à ce bout ? Et à l’autre ?"),
            _("Ces deux côtés ont autant de points."),
        ),
        watch=(
            _("Essaie ses dominos un par un contre la chaîne."),
            _("Reconnaît le même dessin de points."),
            _("Nomme le nombre cherché, et regarde les deux bouts."),
        ),
        easier=_("Jouez les dominos face visible, et montrez un bout à la fois."),
        harder=_("Faites annoncer les deux nombres possibles avant de regarder ses dominos."),
    ),
    "digit": Coaching(
        goal=_("Relier une quantité à son écriture en chiffres."),
        say=(
            _("Combien as-tu fait ? Où ce nombre est-il écrit ?"),
            _("Ce chiffre, c’est trois. Montre trois doigts."),
        ),
        watch=(
            _("Montre une case au hasard."),
            _("Récite depuis le début pour retrouver la case."),
            _("Reconnaît le chiffre tout de suite, même isolé."),
        ),
        easier=_("Dessinez sous chaque chiffre les points qui vont avec."),
        harder=_("Montrez un chiffre, et demandez quel lancer il faudrait."),
    ),
    "sequence": Coaching(
        goal=_("Savoir quel nombre vient après un autre, ou avant."),
        say=(
            _("Où en es-tu ? Quel nombre te faut-il maintenant ?"),
            _("Le nombre d’après, c’est un de plus."),
        ),
        watch=(
            _("Lit le nombre sur le plateau."),
            _("Récite depuis 1 pour trouver le suivant."),
            _("Donne tout de suite le nombre d’après, puis celui d’avant."),
        ),
        easier=_("Récitez ensemble depuis 1, et laissez l’enfant dire le dernier nombre."),
        harder=_("Cachez les nombres du plateau qui restent à faire."),
    ),
    "compare": Coaching(
        goal=_("Dire qui en a le plus, le moins, ou autant."),
        say=(
            _("Qui en a le plus ? Comment le sais-tu ?"),
            _("Mettons-les face à face, un par un."),
        ),
        watch=(
            _("Se fie à la place que prend la collection."),
            _("Met les objets face à face."),
            _("Compte, puis compare les deux nombres."),
        ),
        easier=_("Ne comparez que deux joueurs à la fois, avec des jetons alignés face à face."),
        harder=_("Demandez combien il en manque à l’un pour en avoir autant que l’autre."),
    ),
    "track": Coaching(
        goal=_("Avancer d’un nombre de cases, et prévoir où l’on arrive."),
        say=(
            _("Sur quelle case es-tu ? Où vas-tu arriver ?"),
            _("On compte les sauts, pas la case de départ."),
        ),
        watch=(
            _("Compte la case de départ, ou saute des cases."),
            _("Compte ses sauts : un, deux, trois."),
            _("Continue à partir de sa case : « quatre… cinq, six, sept »."),
        ),
        easier=_("Faites poser un jeton sur chaque case à parcourir, avant de bouger le pion."),
        harder=_("Faites annoncer la case d’arrivée avant de toucher le pion."),
    ),
    "add": Coaching(
        goal=_("Trouver combien font deux quantités réunies."),
        say=(
            _("Combien ça fait en tout ? Comment as-tu trouvé ?"),
            _("Garde le plus grand nombre dans ta tête, et continue."),
        ),
        watch=(
            _("Recompte tous les points depuis 1."),
            _("Surcompte : part d’un nombre, et continue."),
            _("Connaît des résultats, comme les doubles."),
        ),
        easier=_("Faites prendre un jeton par point, puis compter tous les jetons."),
        harder=_("Cachez le premier dé une fois lu : il faut surcompter."),
    ),
    "decompose": Coaching(
        goal=_("Savoir qu’un nombre se fait de plusieurs façons, et trouver la part qui manque."),
        say=(
            _("Combien faut-il faire ? Combien en manque-t-il ?"),
            _("Cinq, c’est trois et deux. Et autrement ?"),
        ),
        watch=(
            _("Essaie, puis recompte pour vérifier."),
            _("Complète en comptant sur ses doigts."),
            _("Connaît des décompositions par cœur."),
        ),
        easier=_("Posez le nombre à faire en jetons, et laissez l’enfant les séparer en deux tas."),
        harder=_("Demandez une autre façon de faire le même nombre."),
    ),
    "subtract": Coaching(
        goal=_("Trouver ce qui reste après un retrait."),
        say=(_("Combien en avais-tu ? Combien en enlève-t-on ? Que reste-t-il ?"),),
        watch=(
            _("Enlève, puis compte ce qui reste."),
            _("Recule dans la suite des nombres, ou baisse des doigts."),
            _("Prévoit le résultat."),
        ),
        easier=_("Laissez en vue ce qu’on enlève et ce qui reste."),
        harder=_("Faites annoncer le résultat d’abord, et vérifier ensuite."),
    ),
    "rank": Coaching(
        goal=_("Dire la place de chacun : premier, deuxième, troisième."),
        say=(_("Qui est le premier ? Et le deuxième ?"),),
        watch=(
            _("Montre le premier et le dernier."),
            _("Compte les pions à partir du premier."),
            _("Emploie les mots « deuxième », « troisième », « avant-dernier »."),
        ),
        easier=_("Nommez ensemble chaque pion, en partant de l’arrivée."),
        harder=_("Demandez quelle serait sa place en doublant un pion."),
    ),
    "share": Coaching(
        goal=_("Partager pour que chacun en ait autant."),
        say=(_("Chacun en a-t-il autant ? En reste-t-il ?"),),
        watch=(
            _("Fait des tas à vue."),
            _("Distribue un par un, puis vérifie."),
            _("Prévoit la part de chacun."),
        ),
        easier=_("Donnez une assiette à chacun, et distribuez un par un."),
        harder=_("Faites prévoir la part de chacun avant de distribuer."),
    ),
    "groups": Coaching(
        goal=_("Trouver le total de plusieurs groupes égaux."),
        say=(_("Combien de groupes ? Combien dans chacun ? Et en tout ?"),),
        watch=(
            _("Compte tout, un par un."),
            _("Surcompte à partir du premier groupe."),
            _("Compte de deux en deux, ou se sert des doubles."),
        ),
        easier=_("Faites chaque groupe avec des jetons."),
        harder=_("Ne laissez qu’un groupe en vue."),
    ),
    "problem": Coaching(
        goal=_("Trouver combien ont été ajoutés ou enlevés."),
        say=(_("Combien y en avait-il avant ? Et maintenant ? Que s’est-il passé ?"),),
        watch=(
            _("Redit l’un des nombres entendus."),
            _("Rejoue l’histoire avec des jetons ou ses doigts."),
            _("Compte d’un nombre à l’autre."),
        ),
        easier=_("Gardez en vue la collection d’avant, à côté de celle d’après."),
        harder=_("Racontez le coup sans le montrer."),
    ),
}
