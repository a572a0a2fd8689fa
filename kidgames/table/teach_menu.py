"""The menu's "teach tags": the lessons, then the upkeep."""

from functools import partial

from kidgames.core.views import Icon
from kidgames.table.dialogs import BACK, Entry, Menu, opening
from kidgames.table.lessons import LESSONS
from kidgames.table.state import Table
from kidgames.table.teach import teach
from kidgames.table.upkeep import RollCall, WhatIsIt, tiles, which_face

_NOTES = {
    "kit tiles": "printed kit, in order",
    "other tiles": "any set, by bugs",
    "species": "optional, after tiles",
}


def _entries(table: Table) -> list[Entry]:
    lessons = [
        Entry(name, groups[0].next_picture({}), partial(teach, name=name), _NOTES.get(name, ""))
        for name, groups in LESSONS.items()
    ]
    which = opening(Menu("Which tile?", which_face))
    upkeep = [
        Entry("roll call", Icon.ROLL_CALL, opening(RollCall())),
        Entry("replace a sticker", Icon.STICKER, which),
        Entry("forget a lost tile", Icon.FORGET, which),
    ]
    what = Entry("what is this tag?", Icon.WHAT_TAG, opening(WhatIsIt()))
    return [*lessons, what, *upkeep * bool(tiles(table.tags)), BACK]


ENTRY = Entry("teach tags", Icon.TEACH, opening(Menu("Teach tags", _entries)))
