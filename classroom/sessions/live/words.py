"""What the live view's script needs besides snapshots: its fixed words, and the games to choose from."""

from typing import Any

from django.utils.translation import gettext as _

from classroom.sessions.fields import PRESET_CHOICES, games_by_name
from classroom.sessions.version_choice import ClassVersions


def live_words(class_id: int) -> dict[str, Any]:
    versions = ClassVersions(class_id)
    return {
        "games": [(game.slug, game.about.name) for game in games_by_name()],
        "presets": list(PRESET_CHOICES.items()),
        "versions": [(key, versions.label(each), each.slug) for key, each in versions.choices().items()],
        "awaited": _("à son tour"),
        "won": _("a gagné"),
        "changeGame": _("Changer de jeu"),
        "game": _("Jeu"),
        "preset": _("Version du jeu"),
        "playIt": _("Y jouer maintenant"),
        "project": _("Projeter"),
        "moveTo": _("Déplacer vers"),
        "newTable": _("Nouvelle table"),
        "waiting": _("On attend les joueurs"),
        "paused": _("Toutes les tablettes sont en pause. Ce temps n’est pas compté."),
        "latecomers": _("Donner une place à un enfant qui arrive"),
        "byArrival": _(
            "Les tables s’ajustent à l’arrivée des enfants : ceux qui s’installent ensemble jouent ensemble."
        ),
        "turns": _("À tour de rôle"),
        "atPlay": _("Sur les tablettes"),
        "lost": _("Cette page ne joint plus Dédo et n’est peut-être plus à jour. Elle réessaie toute seule."),
        "failed": _("Dédo n’a pas reçu cette commande. Réessayez."),
    }
