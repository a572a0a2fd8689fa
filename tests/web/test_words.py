"""The browsers' scripts and pages ask only for words that the catalogue has."""

import re
from importlib.resources import files

import pytest

from kidgames_firmware import locales


@pytest.mark.parametrize(
    ("folder", "prefix"), [("web/static", "page-"), ("sim/browser/page", "sim-")]
)
def test_every_id_is_in_the_catalogue_and_reaches_the_browser(folder, prefix):
    texts = [file.read_text("utf-8") for file in (files("kidgames_firmware") / folder).iterdir()]
    in_scripts = {id for text in texts for id in re.findall(r'words\("([\w-]+)"', text)}
    in_pages = {id for text in texts for id in re.findall(r"{{([\w-]+)}}", text)} - {"language"}
    assert in_scripts
    assert in_pages
    assert (in_scripts | in_pages) - locales.messages().keys() == set()
    assert [id for id in in_scripts if not id.startswith(prefix)] == []
