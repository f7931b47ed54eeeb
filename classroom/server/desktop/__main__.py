"""What `Dédo.exe` runs. Its arguments go to `dedo serve`."""

import logging
import sys
from contextlib import ExitStack
from pathlib import Path

from filelock import FileLock, Timeout

from classroom import command
from classroom.backups import data_setup
from classroom.machine import data_folder, logs
from classroom.server.desktop import window

RUNNING = "desktop.lock"
_TRY_AGAIN = "Vos données ne sont pas touchées. Redémarrez l’ordinateur, puis rouvrez Dédo."


def main(arguments: list[str]) -> int:
    folder = data_folder.location()
    with ExitStack() as held:
        try:
            _serve(folder, arguments, held)
        except Timeout:
            (folder / window.OPEN_AGAIN).touch()
        except SystemExit as stop:
            if stop.code:
                return _fail(folder, stop.code if isinstance(stop.code, str) else "Dédo n’a pas pu démarrer.")
        except Exception:
            return _fail(folder, "Dédo a rencontré une erreur, et s’est arrêté.")
    return 0


def _serve(folder: Path, arguments: list[str], held: ExitStack) -> None:
    data_setup.prepare(folder, even_if_full=True)
    held.enter_context(FileLock(folder / RUNNING, timeout=0))
    logs.start(folder)
    held.enter_context(window.shown(folder))
    sys.argv[1:] = ["serve", "--port", "auto", *arguments]
    command.main()


def _fail(folder: Path, cause: str) -> int:
    """Log the exception that is being handled, show its cause, and return the exit status."""
    logging.getLogger(__name__).error("Dédo stopped.", exc_info=sys.exception())
    help_file = f"Si cela recommence, transmettez ce fichier, qui ne nomme aucun élève : {folder / logs.FILE}"
    window.alert(f"{cause}\n\n{_TRY_AGAIN}\n\n{help_file}")
    return 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
