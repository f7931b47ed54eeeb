"""Noting an erasure, and seeing to it again when a restore brings the pupil back."""

import secrets
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path

import msgspec
from django.conf import settings
from django.db import transaction
from django.utils import timezone
from msgspec.structs import replace

from classroom.backups.copies import copies, erasure_log, loading, withdrawn
from classroom.backups.copies.erasure_log import Erasure
from classroom.backups.copies.summary import BackupSummary, account_mark, first_account
from classroom.backups.copies.triggers import ask_for_copy
from classroom.backups.erasure.mentions import Mention, mentions_of
from classroom.backups.models import PendingScrub
from classroom.classes.enrolment import send_pupils_changed
from classroom.classes.models import Pupil, SchoolClass
from classroom.machine.data_folder import whole_file
from classroom.sessions.play_time import keep_play_time
from classroom.sessions.seating.lifecycle import forget_pupils

WAITING = "erasing-"


def note_erasure(erased: Pupil | SchoolClass, mentions: Iterable[Mention] = ()) -> None:
    """Log an erasure and the texts that it strikes a name out of. Call it before the rows go."""
    owner = first_account()
    account, struck = account_mark(owner.date_joined) if owner else "", tuple(each.key for each in mentions)
    pupils, classes = (
        ([erased], ()) if isinstance(erased, Pupil) else (list(erased.pupils.all()), (erased.pk,))
    )
    entry = Erasure(
        timezone.now(),
        copies.last_serial(),
        account,
        tuple(pupil.pk for pupil in pupils),
        classes,
        struck,
        tuple(it.key for it in mentions_of(*pupils) if it.key not in struck and it.class_id not in classes),
        tuple(passport for pupil in pupils for passport in pupil.passports),
    )
    # The log cannot be part of the transaction, so the entry first waits where a later start finds it.
    waiting = Path(settings.DEDO_DATA, f"{WAITING}{secrets.token_hex(4)}")
    with suppress(OSError), whole_file(waiting) as file:
        file.write(msgspec.json.encode(entry))
    transaction.on_commit(lambda: _log(entry, waiting), robust=True)


def log_waiting_erasures() -> None:
    """Log each erasure that a killed process committed, and forget those that it did not."""
    for waiting in Path(settings.DEDO_DATA).glob(f"{WAITING}????????"):
        with suppress(OSError, msgspec.DecodeError):
            entry = msgspec.json.decode(waiting.read_bytes(), type=Erasure)
            still_there = [
                Pupil.objects.filter(pk__in=entry.pupils),
                SchoolClass.objects.filter(pk__in=entry.classes),
            ]
            # The locks outwait an erasure that another process has under way.
            with transaction.atomic():
                if any(list(rows.select_for_update()) for rows in still_there):
                    waiting.unlink()
                else:
                    _log(entry, waiting)


def _log(entry: Erasure, waiting: Path) -> None:
    erasure_log.add(settings.DEDO_DATA, [entry])
    waiting.unlink(missing_ok=True)
    ask_for_copy()


def erasure_of(passports: Collection[str]) -> Erasure | None:
    """Return the latest erasure, not undone since, of a pupil who had one of these passports."""
    lines = erasure_log.standing(erasure_log.read(settings.DEDO_DATA))
    return next((line for line in reversed(lines) if set(passports) & set(line.passports)), None)


def strike_out_again(mentions: Iterable[Mention], erasure: Erasure) -> bool:
    """Strike an erased name out of texts that have come back, and tell whether there was any.

    The erasure never saw a text that was deleted before it, so that one is treated as it would have proposed.
    """
    due = [
        it
        for it in mentions
        if it.is_among(erasure.mentions) or not (it.ambiguous or it.key in erasure.spared)
    ]
    for mention in due:
        mention.strike_out()
    return bool(due)


@dataclass(frozen=True)
class ErasedSinceBackup:
    """Those in a backup who have been erased since, by id, with the names that it gives them."""

    pupils: dict[int, str]
    classes: dict[int, str]
    # Every line of the erasure log that is about the backup's installation.
    lines: list[Erasure]
    # The folders, besides the data folder, whose logs were read.
    beside: tuple[Path, ...]

    def __bool__(self) -> bool:
        return bool(self.pupils or self.classes)

    def reapply(self, *, erase: bool) -> None:
        """Erase and withdraw again what the backup has brought back, in the transaction that loaded it."""
        lines = list(self.lines)
        # In a new database the ids of the erased would be given out again, to children who are not.
        loading.retire_ids(Pupil, max((pk for line in lines for pk in line.pupils), default=0))
        loading.retire_ids(SchoolClass, max((pk for line in lines for pk in line.classes), default=0))
        if not erase:
            lines += [replace(line, undone=True) for line in erasure_log.standing(lines) if self._is_in(line)]
        _erase(erasure_log.standing(lines))
        withdrawn.reapply(*self.beside)
        transaction.on_commit(lambda: erasure_log.add(settings.DEDO_DATA, lines), robust=True)

    def _is_in(self, line: Erasure) -> bool:
        return bool(self.pupils.keys() & line.pupils or self.classes.keys() & line.classes)


def _erase(lines: list[Erasure]) -> None:
    found = False
    for line in lines:
        pupils = Pupil.objects.filter(pk__in=line.pupils)
        if back := list(pupils):
            strike_out_again(mentions_of(*back), line)
            forget_pupils({pupil.pk for pupil in back})
            pupils.delete()
            send_pupils_changed(pupil.school_class_id for pupil in back)
            found = True
    # A class stays if it has pupils who had moved on before it was erased.
    for school_class in SchoolClass.objects.filter(
        pk__in=[pk for it in lines for pk in it.classes], pupils=None
    ):
        keep_play_time(school_class)
        school_class.delete()
        found = True
    if found:
        PendingScrub.objects.create()


def erased_since_backup(backup: BackupSummary, *beside: Path) -> ErasedSinceBackup:
    """Return who has been erased since. `beside` are other folders that may have logs, as a drive does."""
    lines = [
        line for line in erasure_log.read(settings.DEDO_DATA, *beside) if line.account in backup.accounts
    ]
    pupil_ids = {pk for line in erasure_log.standing(lines) for pk in line.pupils}
    class_ids = {pk for line in erasure_log.standing(lines) for pk in line.classes}
    pupils = {pk: name for each in backup.classes for pk, name in each.pupils.items() if pk in pupil_ids}
    # A class stays if it then had pupils who moved on before it was erased.
    classes = {
        each.pk: each.name
        for each in backup.classes
        if each.pk in class_ids and each.pupils.keys() <= pupil_ids
    }
    return ErasedSinceBackup(pupils, classes, lines, beside)


def erased_on_drive(account: str, *folders: Path) -> ErasedSinceBackup:
    """Return the pupils who are here, from a backup restored without the drive that says they were erased.

    Their ids may have been given out again meanwhile, so such a line is replaced by one without those.
    """
    known, pupils = erasure_log.read(settings.DEDO_DATA), dict[int, str]()
    lines = [it for it in erasure_log.read(*folders) if it.account == account and it not in known]
    for line in erasure_log.standing(lines):
        here = Pupil.objects.filter(pk__in=line.pupils)
        back = {pupil.pk: pupil.first_name for pupil in here if pupil.passport in line.passports}
        if others := {pupil.pk for pupil in here} - back.keys():
            ids, later = tuple(pk for pk in line.pupils if pk not in others), line.at + timedelta(seconds=1)
            lines += [replace(line, undone=True), replace(line, at=later, pupils=ids)]
        pupils |= back
    return ErasedSinceBackup(pupils, {}, lines, folders)
