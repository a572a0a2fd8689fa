import pytest

from kidgames_firmware.locales import shelf
from tests.languages import pseudo
from tests.web.conftest import open_page, serve  # noqa: F401


@pytest.fixture(params=[pseudo.CODE, *shelf.bundled()])
def code(request):
    """Of each language but English. The made-up one must be dropped into the state folder."""
    return request.param


@pytest.fixture
def table_with_pseudo(a_table):
    def make(toml="", file=None):
        table = a_table(toml, plugged_in=False)
        pseudo.drop_in(table.bench.state, file)
        table.plug_in()
        return table

    return make
