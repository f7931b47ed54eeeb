"""The words of the page's cards, which its script draws."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from classroom.evidence.verdicts import VERDICTS
from classroom.progress.forms import JUDGED


def labels() -> dict[str, str]:
    return {key: str(label) for key, label in (*VERDICTS.items(), *JUDGED)} | {
        "not-seen": "…",
        "to-confirm": _("À confirmer"),
        "number": _("Jusqu’à"),
        "outOfRange": _("Écrivez un nombre de 0 à %(largest)d."),
        "noted": _("Noté par vous"),
        "absent": _("Pas là aujourd’hui"),
        "canWait": _("Peut attendre"),
        "check": _("Vérifier"),
        "disputed": _("Ses réponses disent plutôt %(n)d."),
        "enough": _("C’est assez pour aujourd’hui"),
        "known": _("Dédo le sait déjà"),
        "needsNetwork": _("La suite viendra avec le réseau"),
        "all": pgettext("the whole heap", "Tout"),
        "other": _("Autre"),
        "remark": _("Remarque"),
        "entries": _("Corriger, dater ou retirer ce qui est noté"),
        "forAll": _("Pour tous"),
        "forAllHint": _("sauf ceux déjà notés ce jour"),
        "saved": _("Tout est enregistré."),
        "saving": _("Envoi…"),
        "undo": _("Annuler le dernier"),
    }
