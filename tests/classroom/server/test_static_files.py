"""Static files: compressed, revalidated, and nothing beside them."""

import gzip

import pytest
from django.conf import settings
from django.templatetags.static import static

STYLES = "/static/css/page.css"


@pytest.fixture(autouse=True)
def _compressed(settings):
    settings.COMPRESS_STATIC = True


async def body_of(response):
    return b"".join([chunk async for chunk in response.streaming_content])


async def test_text_is_gzipped_for_browsers_that_accept_it(async_client):
    response = await async_client.get(STYLES, headers={"Accept-Encoding": "gzip, deflate"})
    assert gzip.decompress(await body_of(response)) == (settings.ASSETS / STYLES[1:]).read_bytes()
    assert response["Content-Type"].startswith("text/css")
    assert "Accept-Encoding" in response["Vary"]


async def test_a_new_build_replaces_the_compressed_copy(async_client, settings, tmp_path):
    settings.DEDO_DATA = tmp_path
    (tmp_path / "static" / "older").mkdir(parents=True)
    await async_client.get(STYLES)
    assert [each.name for each in (tmp_path / "static").iterdir()] == [settings.BUILD]


async def test_with_nowhere_to_write_files_are_served_as_they_are(async_client, settings, tmp_path):
    settings.DEDO_DATA = tmp_path
    (tmp_path / "static").write_text("a file, where even root can make no folder")
    response = await async_client.get(STYLES, headers={"Accept-Encoding": "gzip"})
    assert await body_of(response) == (settings.ASSETS / STYLES[1:]).read_bytes()


async def test_an_unchanged_file_is_not_sent_again(async_client):
    first = await async_client.get(STYLES, headers={"Accept-Encoding": "gzip"})
    again = await async_client.get(
        STYLES, headers={"Accept-Encoding": "gzip", "If-None-Match": first["ETag"]}
    )
    assert again.status_code == 304


async def test_browsers_keep_only_what_is_asked_under_this_builds_name(async_client):
    assert "immutable" in (await async_client.get(static("css/page.css")))["Cache-Control"]
    for path in (STYLES, "/static/0123456789/css/page.css"):
        response = await async_client.get(path)
        assert (response.status_code, response["Cache-Control"]) == (200, "max-age=0, public")


@pytest.mark.parametrize("path", ["/static/../pyproject.toml", "/static/%2e%2e/manage.py", "/static/css/"])
async def test_nothing_else_is_served(async_client, path):
    assert (await async_client.get(path)).status_code == 404
