"""A backup's file: gzipped lines of JSON. A header, each table's rows, then the SHA-256 of all that."""

import gzip
import hashlib
import os
import re
import zlib
from collections import deque
from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import chain
from typing import IO, Annotated, Any

import msgspec
from msgspec import Meta, Struct

FORMAT = 1
MAX_LINE_BYTES = 16 * 2**20
# A file may unpack to this many bytes, plus so many times its own size.
UNPACKED_ALLOWANCE = 64 * 2**20
MAX_EXPANSION = 300

_GZIP_MAGIC = b"\x1f\x8b"
# Every format, present and future, starts so.
_OPENING = re.compile(rb'\{"dedo_backup":(\d{1,9}),')


class BackupError(Exception):
    """A backup cannot be made or used. The message names the cause, for the teacher."""


class Damaged(BackupError):
    def __init__(self, cause: object) -> None:
        super().__init__(f"cette sauvegarde est abîmée ({cause})")


class Newer(BackupError):
    def __init__(self, sign: str) -> None:
        super().__init__(
            f"cette sauvegarde vient d’une version plus récente de Dédo ({sign}) : mettez Dédo à jour"
        )


class Contents(Struct, frozen=True):
    table: str
    columns: list[str]
    rows: Annotated[int, Meta(ge=0, le=2**53)]


class Header(Struct, frozen=True):
    dedo_backup: int
    release: str
    made_at: Annotated[datetime, Meta(tz=True)]
    migrations: list[tuple[str, str]]
    tables: list[Contents]


def pack(file: IO[bytes], header: Header, rows: Iterable[tuple[Any, ...]]) -> None:
    """Write a backup: the header, the rows, then their checksum."""
    digest = hashlib.sha256()
    with gzip.GzipFile(filename="", mode="wb", fileobj=file, compresslevel=6, mtime=0) as packed:
        for value in chain([header], rows):
            line = msgspec.json.encode(value) + b"\n"
            digest.update(line)
            packed.write(line)
        packed.write(_seal(digest.hexdigest()))


def verify(file: IO[bytes]) -> None:
    """Read it all, so that damage is named as such and not by whatever it happened to garble."""
    deque(_sealed_lines(file), maxlen=0)


def unpack(file: IO[bytes]) -> tuple[Header, Iterator[bytes]]:
    """Return the header, and one line for each row. Damage may be raised as late as after the last."""
    lines = _sealed_lines(file)
    return decode(msgspec.json.Decoder(Header), next(lines), "en-tête"), lines


def decode(decoder: msgspec.json.Decoder[Any], line: bytes, where: str) -> Any:
    try:
        return decoder.decode(line)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Damaged(f"{where} : {error}") from error


def _seal(digest: str) -> bytes:
    return msgspec.json.encode({"sha256": digest}) + b"\n"


def _sealed_lines(file: IO[bytes]) -> Iterator[bytes]:
    lines = _lines(file)
    held = next(lines, b"")
    opening = _OPENING.match(held)
    if opening is None:
        raise BackupError("ce fichier n’est pas une sauvegarde de Dédo")
    if int(opening[1]) > FORMAT:
        raise Newer(f"format {int(opening[1])}")
    digest = hashlib.sha256()
    for line in lines:
        digest.update(held)
        yield held
        held = line
    if held != _seal(digest.hexdigest()):
        raise Damaged("son contenu ne correspond plus à son empreinte")


def _lines(file: IO[bytes]) -> Iterator[bytes]:
    size = file.seek(0, os.SEEK_END)
    if size == 0:
        raise BackupError("ce fichier est vide")
    file.seek(0)
    start = file.read(32)
    if _OPENING.match(start):
        raise BackupError("cette sauvegarde a été décompressée : prenez le fichier .dedo d’origine")
    if not start.startswith(_GZIP_MAGIC):
        return
    file.seek(0)
    room = UNPACKED_ALLOWANCE + MAX_EXPANSION * size
    try:
        with gzip.GzipFile(fileobj=file, mode="rb") as packed:
            while line := packed.readline(MAX_LINE_BYTES + 1):
                room -= len(line)
                if room < 0 or len(line) > MAX_LINE_BYTES:
                    raise BackupError("une fois décompressé, ce fichier est trop gros pour une sauvegarde")
                yield line
    except EOFError as error:
        raise BackupError("cette sauvegarde est incomplète : il manque la fin du fichier") from error
    except (gzip.BadGzipFile, zlib.error) as error:
        raise Damaged("elle ne se décompresse pas") from error
