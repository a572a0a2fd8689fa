"""Naming a piece in full, and several things in one sentence."""

from collections.abc import Iterable

from kidgames.core.tags import Tag
from kidgames_firmware.locales import say, words


def full_name(tag: Tag) -> str:
    if tag.detail_name:
        return words("tag-with-detail", tag=tag.name, detail=tag.detail_name)
    return say(tag.name)


def all_of(names: Iterable[str]) -> str:
    return _listed("list-and", list(names))


def one_of(names: Iterable[str]) -> str:
    return _listed("list-or", list(names))


def _listed(id: str, names: list[str]) -> str:
    if len(names) < 2:
        return "".join(names)
    return words(id, others=", ".join(names[:-1]), last=names[-1])
