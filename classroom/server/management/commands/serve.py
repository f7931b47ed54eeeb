"""`dedo serve`: start Dédo and say where to find it."""

import errno
import signal
import sys
import threading
import webbrowser
from argparse import ArgumentParser, ArgumentTypeError
from functools import partial
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core.checks import Tags
from django.core.management.base import BaseCommand

from classroom.backups.rescue.watching import watch
from classroom.machine import network
from classroom.server import ports, web_server
from classroom.server.announcing import keep_announcing
from classroom.server.first_page import first_page
from classroom.teachers import passwords


def port_number(text: str) -> int | None:
    """Return the port that `--port` names, or None if it leaves the choice to `ports`."""
    if text == "auto":
        return None
    if not text.isdecimal() or int(text) > 65535:
        raise ArgumentTypeError(f"{text} is not a port: use auto, or a number from 0 to 65535")
    return int(text)


class Command(BaseCommand):
    help = "Start Dédo, print the tablets' address and open the teacher's page."
    # Checking the addresses loads every page now, and not under the first visitor. The rest is for tests.
    requires_system_checks = (Tags.urls,)

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="", help="the one address to listen on (default: all)")
        parser.add_argument("--port", type=port_number, default=8000, help="a number or auto (default: 8000)")
        parser.add_argument("--no-browser", action="store_true", help="do not open the teacher's page")

    def handle(self, *args: Any, host: str, port: int | None, no_browser: bool, **options: Any) -> None:
        host = host.strip("[]") or network.EVERY_INTERFACE
        watch.open()
        # Loading it writes in the data folder, which asking for help must not do.
        from classroom.asgi import application  # noqa: PLC0415

        # Not before now: an upgrade can last long enough for another program to take the port.
        port = ports.choose(settings.DEDO_DATA) if port is None else port
        try:
            web_server.run(
                watch.guarding(application), host, port, partial(self.announce, host, browse=not no_browser)
            )
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                sys.exit(
                    f"Le port {port} est déjà utilisé, peut-être par un autre Dédo : "
                    "fermez-le, ou choisissez un autre port avec --port."
                )
            sys.exit(f"Dédo ne peut pas écouter sur {host}, port {port} ({error.strerror or error}).")
        self.copy_on_quitting()

    def copy_on_quitting(self) -> None:
        """Make the last copy. Another Ctrl-C cuts it short, but not another click on the window's button."""
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        watch.make_last_copy()

    def announce(self, host: str, port: int, *, browse: bool) -> None:
        """Start what runs beside the server, print its addresses, and open the teacher's page."""
        network.listening.host, network.listening.port = host, port
        page = first_page()
        first_run = urlsplit(page).path if urlsplit(page).path != "/" else None
        watch.start(web_server.drop_websockets)
        keep_announcing()
        network.listening.ready = True
        best, *others = network.tablet_addresses()

        lines = ["Dédo est prêt. Laissez cette fenêtre ouverte ; Ctrl-C l’arrête."]
        lines.append(f"  Créez votre compte : {page}" if first_run else f"  Votre page : {page}")
        if watch.trouble:
            lines[0] = f"{watch.trouble.for_a_terminal()} Laissez cette fenêtre ouverte."
        if first_run and settings.DEDO_URL and passwords.are_taken_from_elsewhere():
            lines.append(f"    ou, d’un autre ordinateur : {settings.DEDO_URL}{first_run}")
        lines.append(f"  Adresse des tablettes : {best}")
        lines += [f"    ou, sur un autre réseau : {address}" for address in others]
        if network.is_loopback(best):
            lines.append(
                "    Cette adresse ne s’ouvre que sur cet ordinateur : vérifiez le réseau, ou --host."
            )
        lines.append(f"  Données : {settings.DEDO_DATA}")
        self.stdout.write("\n".join(lines))
        self.stdout.flush()

        if browse:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[page], daemon=True).start()
