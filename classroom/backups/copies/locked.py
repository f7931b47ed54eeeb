"""Locked backups: an age file on the external drive, or a ZIP of one with its key files for a download."""

import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path
from typing import IO

import pyrage
from django.utils.translation import gettext as _

from classroom.backups.copies.archive import BackupError, Damaged
from classroom.backups.locking import key_files, keyring, passphrase, typed_password, words
from classroom.backups.locking.keyring import Key

SUFFIX = ".age"
IN_ZIP = "sauvegarde.dedo.age"
READ_ME = Path(keyring.__file__).with_name("LISEZMOI.txt")

_ZIP_MAGIC = b"PK\x03\x04"


class Locked(BackupError):
    """None of this computer's keys opens the backup."""

    def __init__(self) -> None:
        super().__init__(_("cette sauvegarde est verrouillée"))


class Refused(BackupError):
    """What the teacher typed does not open the backup."""


def lock(content: bytes, key: Key) -> bytes:
    """Return an age file."""
    locked: bytes = pyrage.encrypt(content, [key.recipient])
    return locked


def companions(key: Key) -> dict[str, bytes]:
    """Return, by name, the files that go wherever copies locked with this key go."""
    return key.files | {READ_ME.name: READ_ME.read_bytes()}


def download(content: bytes, key: Key) -> bytes:
    """Return a backup that opens alone. An age file has room for one passphrase only, hence the ZIP."""
    with zipfile.ZipFile(packed := BytesIO(), "w") as bundle:
        for name, member in ({IN_ZIP: lock(content, key)} | companions(key)).items():
            bundle.writestr(name, member)
    return packed.getvalue()


@contextmanager
def opened(path: Path) -> Iterator[IO[bytes]]:
    """Give any backup as a plain one, which is never written to a disk. Raises Locked or BackupError."""
    with path.open("rb") as file:
        yield plain(file)


def plain(file: IO[bytes]) -> IO[bytes]:
    """Return the file itself if it is not locked, or else what it holds."""
    content = _age_file(file)
    return file if content is None else BytesIO(_unlock(content, keyring.keys())[1])


def key_of(path: Path) -> Key | None:
    """Return the key that opens a backup, or None for a plain one."""
    with path.open("rb") as file:
        content = _age_file(file)
    return None if content is None else _unlock(content, keyring.keys())[0]


def key_files_for(path: Path, *folders: Path) -> dict[str, bytes]:
    """Return the key files in a backup or beside it, or failing those, in `folders`. Raises BackupError."""
    found = _key_files_in(path.parent)
    with path.open("rb") as file:
        if _start(file).startswith(_ZIP_MAGIC):
            with _bundle(file) as bundle:
                members = (each for each in bundle.infolist() if _is_key_file(each.filename, each.file_size))
                # The drive's may have a later password.
                found = {f"zip/{each.filename}": bundle.read(each) for each in members}
                for folder in folders:
                    found |= {
                        name: it for name, it in _key_files_in(folder).items() if f"zip/{name}" in found
                    }
    for folder in () if found else folders:
        found |= _key_files_in(folder)
    if not found:
        raise BackupError(
            _(
                "cette copie est verrouillée, et ne s’ouvre qu’avec les fichiers « cle-… » de son dossier. "
                "Branchez la clé, ou donnez l’adresse de ce dossier"
            )
        )
    return found


def learn_key(path: Path, typed: str, *folders: Path) -> None:
    """Add a backup's key to the keyring, given the password or the recovery words. Raises Refused."""
    for secrets in key_files.opened_by(typed, key_files_for(path, *folders)):
        keyring.add(secrets)
        if secrets.password_hash:
            typed_password.note(secrets.password_hash, typed)
        with suppress(Locked):
            key_of(path)
            return
    try:
        words.read(typed)
    except words.NotTheWords as slip:
        # A password may be a few words too, and is never shown back.
        if sum(word in words.WORDS for word in typed.lower().split()) >= words.COUNT - 2:
            raise Refused(str(slip)) from slip
        raise Refused(_("ce n’est ni le mot de passe ni les mots de secours de cette sauvegarde")) from slip
    raise Refused(_("ces mots ne sont pas ceux de cette sauvegarde, ou pas dans le bon ordre"))


def _unlock(content: bytes, keys: list[Key]) -> tuple[Key, bytes]:
    if content.startswith(passphrase.MAGIC + b"-> scrypt"):
        raise BackupError("ce fichier n’est pas une sauvegarde de Dédo")
    for key in keys:
        try:
            return key, pyrage.decrypt(content, [key.opener])
        except pyrage.DecryptError as error:
            if "No matching keys" not in str(error):
                raise Damaged("il manque la fin du fichier, ou son contenu a changé") from error
    raise Locked


def _age_file(file: IO[bytes]) -> bytes | None:
    start = _start(file)
    if start.startswith(_ZIP_MAGIC):
        with _bundle(file) as bundle:
            if IN_ZIP not in bundle.namelist():
                raise BackupError("ce fichier n’est pas une sauvegarde de Dédo")
            # What is locked does not compress.
            member = bundle.getinfo(IN_ZIP)
            if member.file_size > 2 * file.seek(0, 2):
                raise BackupError("une fois décompressé, ce fichier est trop gros pour une sauvegarde")
            with bundle.open(member) as inside:
                return inside.read(member.file_size)
    return file.read() if passphrase.is_locked(start) else None


@contextmanager
def _bundle(file: IO[bytes]) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(file) as bundle:
            yield bundle
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise Damaged("il manque la fin du fichier, ou son contenu a changé") from error


def _start(file: IO[bytes]) -> bytes:
    file.seek(0)
    start = file.read(len(passphrase.MAGIC))
    file.seek(0)
    return start


def _key_files_in(folder: Path) -> dict[str, bytes]:
    paths = sorted(folder.glob("cle-*"))
    return {path.name: path.read_bytes() for path in paths if _is_key_file(path.name, path.stat().st_size)}


def _is_key_file(name: str, size: int) -> bool:
    return bool(key_files.NAME.fullmatch(name)) and size <= key_files.LARGEST_BYTES
