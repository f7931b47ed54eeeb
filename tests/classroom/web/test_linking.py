"""Modules joined into one script do what they did apart."""

import re
import subprocess

import pytest
from django.urls import reverse

from classroom.web import linking


def joined(folder, **modules):
    for name, source in modules.items():
        (folder / f"{name}.js").write_text(source)
    return linking.script(folder, "main.js")


def test_each_module_runs_once_in_its_own_scope_after_those_that_it_needs(tmp_path):
    script = joined(
        tmp_path,
        main='import { next as first, ten } from "./both.js";\nimport { next } from "./count.js";\n'
        "const last = 7;\nconsole.log(first(), next(), ten, last);",
        both='export * from "./count.js";\nexport * from "./packed.js";',
        count="let last = 0;\nexport function next() {\n  return ++last;\n}",
        packed="var a=10,b=2;export{a as ten,b};\n",
    )
    assert subprocess.check_output(["node", "-"], input=script, text=True) == "1 2 10 7\n"


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("export default 1;", "export default"),
        ("export let n = 1;", "export let"),
        ('import { a } from "./main.js";', "each other"),
    ],
)
def test_what_would_not_mean_the_same_is_refused(tmp_path, source, cause):
    with pytest.raises(linking.LinkError, match=cause):
        joined(tmp_path, main=source)


@pytest.mark.parametrize("wanted", ["hidden", "a", "two as ten", "ten,\n  hidden,\n"])
def test_an_import_of_a_name_that_is_not_exported_is_refused(tmp_path, wanted):
    with pytest.raises(
        linking.LinkError, match=r"main\.js imports what all\.js does not export: (hidden|a|two)$"
    ):
        joined(
            tmp_path,
            main=f'import {{ {wanted} }} from "./all.js";',
            all='export * from "./packed.js";',
            packed="var a=10,hidden=2;export{a as ten};\n",
        )


def test_the_stylesheet_imports_nothing_and_names_files_that_exist(client):
    sheet = client.get(reverse("sessions:tablet_stylesheet")).text
    files = re.findall(r'url\("(?!data:)([^"]+)"\)', sheet)
    assert "@import" not in sheet
    assert files
    assert [file for file in files if client.head(file).status_code != 200] == []


def test_a_tablet_that_has_the_script_is_not_sent_it_again(client):
    first = client.get(reverse("sessions:tablet_script"), headers={"Accept-Encoding": "gzip"})
    assert first["Content-Encoding"] == "gzip"
    assert (
        client.get(reverse("sessions:tablet_script"), headers={"If-None-Match": first["ETag"]}).status_code
        == 304
    )
