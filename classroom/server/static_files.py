"""Static files, which ServeStatic serves, from a compressed copy for those that are text."""

import re
import shutil
from contextlib import suppress
from functools import cache
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.utils.decorators import async_only_middleware
from servestatic.compress import Compressor
from servestatic.middleware import ServeStaticMiddleware

from classroom.machine import data_folder, disk
from classroom.web.guards import AsyncView

TEXT = {".css", ".js", ".json", ".svg"}
# A page that was open during an upgrade still names the older build, and gets today's files.
_ADDRESS = re.compile(r"/static/(?:(?P<build>[0-9a-f]{10})/)?(?P<name>.+)")


@async_only_middleware
def serve_static(get_response: AsyncView) -> AsyncView:
    """Return the middleware. On a disk with no room to spare, it serves files as they are.

    Browsers keep for good what they get under this build's name, which spares some fifty requests a page.
    """
    servestatic = ServeStaticMiddleware(get_response)
    paths = _files_in(settings.ASSETS / "static")
    with suppress(OSError):
        if settings.COMPRESS_STATIC and not disk.is_low():
            paths = paths | _files_in(_compressed_copy())
    # Examining every file beforehand would take a sixth of a start.
    examined = cache(lambda name: servestatic.get_static_file(paths[name], name))

    async def serve(request: HttpRequest) -> HttpResponseBase:
        address = _ADDRESS.fullmatch(request.path_info)
        if not address or address["name"] not in paths:
            return await get_response(request)
        response = await servestatic.aserve(examined(address["name"]), request)
        if address["build"] == settings.BUILD:
            response["Cache-Control"] = f"max-age={servestatic.FOREVER}, public, immutable"
        return response

    return serve


@cache
def _files_in(folder: Path) -> dict[str, str]:
    """Return each file's path, by its name in an address."""
    found = (file for file in folder.rglob("*.*") if file.suffix != ".gz")
    return {file.relative_to(folder).as_posix(): str(file) for file in found}


def _compressed_copy() -> Path:
    """Return this build's copy, made if need be in the data folder, the one place that Dédo can write."""
    source, copies = settings.ASSETS / "static", Path(settings.DEDO_DATA, "static")
    copy, draft = copies / settings.BUILD, copies / "partial"
    with data_folder.locked(settings.DEDO_DATA):
        if not copy.is_dir():
            shutil.rmtree(copies, ignore_errors=True)
            # Over plain HTTP, browsers accept nothing but gzip.
            compressor = Compressor(use_brotli=False, use_zstd=False, quiet=True)
            for file in (each for each in source.rglob("*") if each.suffix in TEXT):
                target = draft / file.relative_to(source)
                target.parent.mkdir(parents=True, exist_ok=True)
                # Not `copy2`: on Windows it calls CopyFile2, which Wine 8 lacks.
                compressor.compress(shutil.copyfile(file, target))
            draft.rename(copy)
    return copy
