"""The taught tags as CSV, read back however a spreadsheet has saved them."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress

from kidgames.core.problem import Problem
from kidgames.core.tags import UID_LENGTHS, Tag, Tags, Uid, is_random, tag_from, uid_of, words_of

COLUMNS = ("uid", "kind", "value", "detail")
_MOST_FAULTS = 10
_AS_TEXT = "Format the column as text, and write it like 04:A1:B2:C3."


def write(tags: Tags) -> str:
    """Every cell is a UID or one of our own words, so none can be taken for a formula."""
    rows = sorted(((uid, *words_of(tag)) for uid, tag in tags.items()), key=lambda r: (r[1:], r))
    return "".join(f"{','.join(row)}\n" for row in (COLUMNS, *rows))


def read(text: str) -> dict[Uid, Tag]:
    """All the tags, or a Problem that names the bad rows."""
    tags: dict[Uid, Tag] = {}
    first: dict[Uid, int] = {}
    faults = []
    for line, cells in _table(text):
        try:
            uid, tag = read_uid(cells["uid"]), _tag(cells)
            if tags.setdefault(uid, tag) != tag:
                raise Problem(f"{uid} means something else on line {first[uid]}. Keep one.")
            first.setdefault(uid, line)
        except Problem as problem:
            faults.append(f"line {line}: {problem}")
    if len(faults) > _MOST_FAULTS:
        faults[_MOST_FAULTS:] = [f"and {len(faults) - _MOST_FAULTS} more rows."]
    if faults:
        raise Problem("\n".join(faults))
    return tags


def salvage(text: str) -> dict[Uid, Tag]:
    """Whatever rows of a damaged backup can still be read."""
    tags: dict[Uid, Tag] = {}
    for line in text.splitlines():
        with suppress(Problem):
            tags |= read(f"{','.join(COLUMNS)}\n{line}")
    return tags


def read_uid(typed: str) -> Uid:
    # Spreadsheets mark text with a leading quote, or as ="text".
    bare = re.sub(r"""^(?:'|="?|0[xX])|"$""", "", typed.strip())
    shown = f'the UID "{typed[:40]}"'
    if re.fullmatch(r"\d+(?:[.,]\d+(?:[eE][+-]?\d+)?|[eE][+]\d+)", bare):
        raise Problem(f"{shown} has been turned into a number by a spreadsheet. {_AS_TEXT}")
    groups = re.split(r"[-: ]+", bare)
    if not all(re.fullmatch(r"[0-9A-Fa-f]+", group) for group in groups):
        raise Problem(f"{shown} is not hexadecimal. Write it like 04:A1:B2:C3.")
    if any(len(group) % 2 for group in groups) or len("".join(groups)) // 2 not in UID_LENGTHS:
        raise Problem(f"{shown} is not 4, 5, 7 or 10 bytes; a leading zero may be lost. {_AS_TEXT}")
    uid = uid_of(bytes.fromhex("".join(groups)))
    if is_random(uid):
        raise Problem(f"{shown} is a phone's, which changes at every tap. Use a sticker.")
    return uid


def report(known: Tags, imported: Tags) -> str:
    """What an import adds and changes."""
    new = imported.keys() - known.keys()
    changes = [
        f"{uid}: {' '.join(words_of(known[uid])).strip()} -> {' '.join(words_of(tag)).strip()}"
        for uid, tag in imported.items()
        if known.get(uid, tag) != tag
    ]
    same = len(imported) - len(new) - len(changes)
    return "\n".join([*changes, f"{len(new)} added, {len(changes)} changed, {same} unchanged."])


def _tag(cells: dict[str, str]) -> Tag:
    value = re.sub(r"(?<=^\d)[.,]0+$", "", cells["value"].removeprefix("'"))
    return tag_from(cells["kind"][:40], value[:40], cells.get("detail", "")[:40])


def _table(text: str) -> Iterator[tuple[int, dict[str, str]]]:
    """The rows under the header, wherever that is and whatever separates its cells."""
    for delimiter in ",;\t|":
        rows = _rows(text, delimiter)
        for line, cells in rows:
            header = _header(cells)
            if set(COLUMNS[:3]) <= set(header):
                return _under(_checked(header, line), rows)
            # Above the header it would be passed over as a title.
            if any(re.fullmatch(r"(?:[0-9A-Fa-f]{2}:){3,9}[0-9A-Fa-f]{2}", c) for c in cells):
                break
    raise Problem(f"line 1: the header is missing. Start with the row {','.join(COLUMNS)}.")


def _header(cells: list[str]) -> list[str]:
    return [cell.lower() for cell in cells]


def _checked(header: list[str], line: int) -> list[str]:
    for column in COLUMNS:
        if header.count(column) > 1:
            raise Problem(f'line {line}: two columns are called "{column}". Remove one.')
    return ["detail" if name == "details" else name for name in header]


def _under(
    header: list[str], rows: Iterator[tuple[int, list[str]]]
) -> Iterator[tuple[int, dict[str, str]]]:
    for line, cells in rows:
        if any(cells[len(header) :]):
            raise Problem(f"line {line}: there are more cells than the header has. Remove them.")
        if any(cells) and not cells[0].startswith("#") and _header(cells) != header:
            yield line, dict(zip(header, cells + [""] * len(header), strict=False))


def _rows(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=delimiter != "\t")
    try:
        for cells in reader:
            yield reader.line_num, [cell.strip() for cell in cells]
    except csv.Error:
        raise Problem(f"line {reader.line_num}: this is not CSV. Look for a stray quote.") from None
