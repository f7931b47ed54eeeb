"""`scripts/package_windows DIR`: a zip and an installer."""

import shutil
import sys
import tomllib
import zipfile
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import distribution
from importlib.resources import files
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from .runtime import ROOT, lay_out, run

MOST_MEGABYTES = 80


def write_command(package: Path) -> None:
    """Write a command's .exe as pip does: distlib's launcher, the Python to start, and zipped code."""
    code = BytesIO()
    with zipfile.ZipFile(code, "w") as archive:
        archive.writestr("__main__.py", "from classroom.command import main\n\nmain()\n")
    launcher = files("distlib").joinpath("t64.exe").read_bytes()
    (package / "dedo-cli.exe").write_bytes(
        launcher + b"#!<launcher_dir>\\python\\python.exe -I\r\n" + code.getvalue()
    )
    licence = next(each for each in distribution("distlib").files or () if each.name.startswith("LICENSE"))
    (package / "licences" / "distlib.txt").write_text(licence.read_text(), encoding="utf-8")
    shutil.copy("/usr/share/doc/nsis-common/copyright", package / "licences" / "nsis.txt")


def build(out: Path, work: Path) -> list[Path]:
    version = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
    package, icon, installer = (
        work / "zipped" / "Dédo",
        work / "dedo.ico",
        out / f"Dedo-{version}-installation.exe",
    )
    lay_out(package, work)
    write_command(package)
    Image.open(ROOT / "static" / "app-icon.png").save(
        icon, sizes=[(side, side) for side in (16, 32, 48, 128)]
    )
    names = {
        "PACKAGE": package,
        "ICON": icon,
        "VERSION": version,
        "INSTALLER": installer,
    }

    def make(script: str) -> None:
        defined = (f"-D{name}={value}" for name, value in names.items())
        run("makensis", "-V2", "-INPUTCHARSET", "UTF8", *defined, Path(__file__).with_name(script))

    make("launcher.nsi")
    with ThreadPoolExecutor() as beside:
        zipped = beside.submit(shutil.make_archive, str(out / f"Dedo-{version}"), "zip", package.parent)
        make("installer.nsi")
    return [Path(zipped.result()), installer]


def main(out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as work:
        for file in build(out.resolve(), Path(work)):
            megabytes = file.stat().st_size / 1e6
            print(f"{file}: {megabytes:.0f} MB")
            if megabytes > MOST_MEGABYTES:
                sys.exit(f"It is over {MOST_MEGABYTES} MB.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
