"""The external drive: finding Dédo's folder on a USB key or a school's drive."""

from contextlib import suppress
from datetime import timedelta
from pathlib import Path

from django.utils import timezone

from classroom.backups.copies import backup_state, drives
from classroom.backups.models import SavedBackup
from classroom.machine.data_folder import expect_writable

OVERDUE = timedelta(days=7)
_PREFIX = "Copies-Dedo-"
_MARK_LENGTH = 6


def choose(parent: Path, account: str) -> None:
    """Copy to a folder in `parent` from now on. Raises OSError if it cannot be written."""
    place = make_folder(parent.parent if is_of(parent, account) else parent, account)
    expect_writable(place)
    if str(place) != backup_state.read().place:
        give_up()
        use(place)


def own_folders(parent: Path, account: str) -> list[Path]:
    """Return the installation's folders that are already there."""
    places = places_in(parent.parent if is_of(parent, account) else parent)
    return [place for place in places if is_of(place, account)]


def make_folder(parent: Path, account: str) -> Path:
    """Return the installation's own folder there, so that colleagues can share a drive. It names nobody."""
    place = parent / f"{_PREFIX}{account[:_MARK_LENGTH]}"
    # With no mode: on Windows, a private folder is closed to the account of the teacher's next laptop.
    place.mkdir(exist_ok=True)
    return place


def use(place: Path) -> None:
    # With no contents, the next copy is made whatever has changed, and so is later than any found there.
    backup_state.update(place=str(place), place_failure="", contents="")


def give_up() -> None:
    """Stop copying there. Its copies stay, and count as backups like any that the teacher has made."""
    if reached_at := backup_state.read().reached_at:
        SavedBackup.objects.get_or_create(made_at=reached_at)
    backup_state.update(place="", reached_at=None, place_failure="")


def within_reach() -> list[Path]:
    """Return the folder, if it is there. It is never created anew: that drive may be someone else's key."""
    if not (chosen := backup_state.read().place):
        return []
    if _is_folder(Path(chosen)):
        return [Path(chosen)]
    # Windows may give a key another letter.
    near = [*places_in(Path(chosen).parent), *_on_top_of_drives()]
    return [place for place in near if is_of(place, mark_of(Path(chosen)))][:1]


def on_any_drive() -> list[Path]:
    """Return the folders of any installation: this one's, those at the top of a drive, and those named."""
    found = [*within_reach(), *_on_top_of_drives()]
    if searched := backup_state.read().searched:
        found += places_in(Path(searched)) or filter(_is_folder, [Path(searched)])
    return list(dict.fromkeys(found))


def places_in(parent: Path) -> list[Path]:
    with suppress(OSError):
        return sorted(place for place in parent.glob(f"{_PREFIX}*") if place.is_dir())
    return []


def mark_of(place: Path) -> str:
    return place.name[-_MARK_LENGTH:]


def is_of(place: Path, account: str) -> bool:
    """Return whether a folder is that installation's. Earlier releases put a username before the mark."""
    return place.name.startswith(_PREFIX) and mark_of(place) == account[:_MARK_LENGTH]


def is_overdue(noted: backup_state.BackupState) -> bool:
    return bool(noted.place) and (noted.reached_at is None or timezone.now() - noted.reached_at >= OVERDUE)


def _on_top_of_drives() -> list[Path]:
    return [place for drive in drives.plugged_in() for place in places_in(drive.path)]


def _is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:
        return False
