import pytest

from kidgames.core.problem import Problem
from kidgames_firmware.host import textfile

MARK = "\ufeff"
SAVED_AS = [
    *((encoding, "") for encoding in ("utf-8", "cp1252", "utf-16-le", "utf-16-be")),
    *((f"utf-{kind}", MARK) for kind in ("8", "16-le", "16-be", "32-le", "32-be")),
]
WESTERN = ["Sam", "Zoë", "José", "Søren", "Éloïse", "Strauß", "“Al”"]
OTHERS = ["Łucja", "李明", "אבי", "Nguyễn", "🐞"]
FILES = [
    "game cootie\nplayers 2\nname 1 {}\n",
    "# ---- {} ----\n[page]\non = true\n",
    "{}\nuid,kind,value\n04:A1:B2:C3,tile,1\n",
]


@pytest.mark.parametrize(("encoding", "mark"), SAVED_AS)
def test_a_small_file_reads_the_same_however_it_was_saved(encoding, mark):
    names = WESTERN if encoding == "cp1252" else WESTERN + OTHERS
    for text in (file.format(name) + end for file in FILES for name in names for end in ("", " ")):
        assert textfile.decode((mark + text).encode(encoding)) == text


@pytest.mark.parametrize("name", [*WESTERN, *OTHERS, "Даша", "Я", "Νίκος"])
def test_an_exported_record_keeps_its_names(name):
    exported = f'game cootie\nplayers 2\nrules standard\nname 1 "{name}"\n'
    assert textfile.decode(exported.encode()) == exported


@pytest.mark.parametrize("raw", [b"PK\3\4\x14\0\0\0\x08", b"{\\rtf1\\ansi game}", bytes(512)])
def test_what_is_not_text_is_refused_with_the_remedy(raw):
    with pytest.raises(Problem, match="Save it again as plain text"):
        textfile.decode(raw)
