"""What the database holds, in a teacher's words. How long each kind is kept is read from its models."""

from collections import defaultdict
from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.apps import apps
from django.db.models import CASCADE, Model
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from classroom.classes.models import Pupil, SchoolClass

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class DataKind:
    """One row of the register's table."""

    subject: "StrOrPromise"
    content: "StrOrPromise"
    labels: str
    """Models, and apps for all their models that no other kind names, parted by spaces."""
    own_duration: "StrOrPromise" = ""
    """For rows that do not simply last as long as a pupil or a class."""


KINDS = (
    DataKind(
        gettext_lazy("Élève"),
        gettext_lazy(
            "Prénom, initiale du nom, section, image, classes et sections passées. Ce qui est adapté pour "
            "lui (sans écran, plus de temps, contacteur…), jamais la raison. Le fichier de la liste importée "
            "n’est pas gardé, ni ses autres colonnes."
        ),
        "classes.Pupil classes.Stay",
    ),
    DataKind(gettext_lazy("Absences"), gettext_lazy("Les jours, jamais le motif."), "classes.Absence"),
    DataKind(
        gettext_lazy("Réponses"),
        gettext_lazy(
            "Pour chaque question, le premier essai, sa date, sa durée, et si l’enfant était aidé. "
            "Les nombres et les erreurs fréquentes qui en découlent. Les jeux qu’il a déjà rencontrés."
        ),
        "evidence.Answer evidence.StoredSummary play_sessions.GameMet",
    ),
    DataKind(
        gettext_lazy("Notes de l’enseignant"),
        gettext_lazy(
            "Observations datées (nombres, niveaux, texte libre), commentaires et choix du carnet de suivi. "
            "D’une note ou d’une réponse retirée, il reste un numéro et une date."
        ),
        "evidence.Note progress.Carnet classes.Withdrawal",
    ),
    DataKind(
        gettext_lazy("Aides"),
        gettext_lazy("La compétence, l’exercice et l’erreur travaillés, les jours de l’aide, un refus."),
        "period.Help",
    ),
    DataKind(
        gettext_lazy("Séances, tableau, grilles"),
        gettext_lazy(
            "Places et minutes de tablette, équipes, niveau de départ et passages au tableau, "
            "questions imprimées pour chacun. "
            "Les coups joués et leur heure, par numéro de place, sans prénom."
        ),
        "play_sessions play_sessions.Seat board board.BoardTeammate board.BoardCall observing "
        "observing.PrintedRow",
    ),
    DataKind(
        gettext_lazy("Organisation"),
        gettext_lazy(
            "Nom de la classe, semaine et dates, objectifs, versions des jeux. Les groupes, les activités "
            "prévues ou faites et leurs élèves, les changements de groupe refusés."
        ),
        "classes evidence period period.Participant period.RefusedMove",
    ),
    DataKind(
        gettext_lazy("Tablettes"),
        gettext_lazy(
            "Un identifiant, la dernière connexion et, pour une tablette de la classe, son numéro, "
            "son type, l’adresse où elle trouve Dédo, qui l’a associée et qui y a ouvert « Noter »."
        ),
        "classes.Tablet classes.PairingCode classes.PairingRequest",
        gettext_lazy("Jusqu’à la séance suivante ou, pour une tablette de la classe, jusqu’à son retrait."),
    ),
    DataKind(
        gettext_lazy("Téléphones"),
        gettext_lazy(
            "Un identifiant, le type d’appareil, l’enseignant, la classe et l’heure d’arrivée. Sans réseau, "
            "l’appareil garde ce qui est noté jusqu’à son envoi, sans la liste des prénoms."
        ),
        "phones",
        gettext_lazy("Le jour même, puis jusqu’au QR code suivant."),
    ),
    DataKind(
        gettext_lazy("Enseignants"),
        gettext_lazy(
            "Identifiant, empreinte du mot de passe, langue, dates de création et de dernière connexion, "
            "invitations en attente."
        ),
        "teachers sessions",
        gettext_lazy("Jusqu’à la suppression du compte."),
    ),
    DataKind(
        gettext_lazy("Traces de sécurité"),
        gettext_lazy(
            "Connexion refusée : identifiant saisi, adresse IP et navigateur. Code erroné : une empreinte du "
            "code et de l’adresse. Formulaire envoyé : une empreinte, la page suivante, le compte connecté."
        ),
        "axes classes.WrongCode sending",
        gettext_lazy("Un jour au plus, puis jusqu’à la trace suivante."),
    ),
    DataKind(
        gettext_lazy("Effacements et sauvegardes"),
        gettext_lazy("Des dates et des numéros, sans prénom, pour qu’une sauvegarde ne fasse rien revenir."),
        "installation",
        gettext_lazy("Tant que Dédo est installé."),
    ),
)


def kind_of(model: type[Model]) -> DataKind | None:
    """Return the kind that names the model, or else its app."""
    by_label = {label: kind for kind in KINDS for label in kind.labels.split()}
    return by_label.get(model._meta.label) or by_label.get(model._meta.app_label)


def kinds_with_durations() -> list[tuple[DataKind, str]]:
    """Return each kind that the database has a table for, with how long its rows are kept."""
    models = defaultdict(list)
    for model in apps.get_models():
        models[kind_of(model)].append(model)
    return [(kind, str(kind.own_duration) or _duration(models[kind])) for kind in KINDS if models[kind]]


def goes_with(model: type[Model], owner: type[Model]) -> bool:
    """Whether deleting a row of `owner` deletes the rows of `model` that belong to it."""
    keys = (field.remote_field for field in model._meta.concrete_fields if field.remote_field)
    parents = (key.model for key in keys if key.on_delete is CASCADE and key.model is not model)
    return model is owner or any(goes_with(parent, owner) for parent in parents)


def _duration(models: list[type[Model]]) -> str:
    with_pupil = [goes_with(model, Pupil) for model in models]
    if all(with_pupil):
        return _("Jusqu’à l’effacement de l’élève.")
    if not all(goes_with(model, SchoolClass) for model in models):
        return _("Tant que Dédo est installé.")
    if any(with_pupil):
        return _("Jusqu’à l’effacement de l’élève pour ce qui le désigne, de la classe pour le reste.")
    return _("Jusqu’à l’effacement de la classe.")
