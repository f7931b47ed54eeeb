"""The teacher's own buttons and messages on the board's page."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext


def labels() -> dict[str, str]:
    """Return each label by the name that the scripts use, in the teacher's language."""
    return {
        "whoPlays": _("Qui joue ?"),
        "againstRobot": _("Contre le robot"),
        "teams": _("%(count)s équipes"),
        "dice": _("Dés"),
        "realDice": _("De vrais dés"),
        "dots": _("Points"),
        "fingers": _("Doigts"),
        "digits": _("Chiffres"),
        "begin": _("On commence !"),
        "resume": _("Reprendre la partie"),
        "newGame": _("Nouvelle partie"),
        "replaces": _("La nouvelle partie remplacera celle qui est en cours."),
        "next": _("On continue"),
        "robotPlays": _("Le robot joue"),
        "throw": _("On lance !"),
        "cover": _("On cache le dé"),
        "check": _("On vérifie !"),
        "suggest": _("Une idée ?"),
        "whichFace": _("Quelle face ?"),
        "confirm": _("On valide !"),
        "undo": pgettext("undo", "Annuler"),
        "showTeams": _("Voir les équipes"),
        "settings": _("Équipes et dés"),
        "count": _("Comptons ensemble"),
        "anotherChild": _("Un autre enfant"),
        "right": _("Réussi"),
        "helped": _("Avec aide"),
        "wrong": _("Pas encore"),
        "noteFor": _("Noter pour %(name)s"),
        "cycling": _("Télécommande : « précédent » change de choix, « suivant » valide."),
        "remote": _("Télécommande ou flèches : « suivant » avance, « précédent » revient."),
        "menu": _("Menu"),
        "fullScreen": _("Plein écran"),
        "repeat": _("Répéter"),
        "voice": _("Dédo lit les consignes"),
        "whoIsHere": _("Qui est là ?"),
        "touchAbsent": _(
            "Touchez les absents : Dédo ne les appellera nulle part aujourd’hui, et ils gardent leur tour."
        ),
        "lastRound": _("Dernier tour"),
        "end": _("Finir maintenant"),
        "leave": _("Quitter le tableau"),
        "back": _("Retour"),
        "close": _("Fermer"),
        "unreachable": _(
            "Dédo ne répond pas. La partie est gardée : vérifiez qu’il est lancé, puis réessayez."
        ),
    }
