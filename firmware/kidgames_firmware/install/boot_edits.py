"""Edits the boot files. Undoing takes out our changes only, so a family's later ones stay."""

from collections.abc import Sequence

from kidgames_firmware.host.interfaces import Interface
from kidgames_firmware.install import boot, config_txt
from kidgames_firmware.install.target import Target

BACKUP = ".before-kidgames"


def check(target: Target) -> None:
    """Raises Problem for files that could not be edited, before anything else is changed."""
    config_txt.without_block(target.read(_name(target, "config.txt")) or "")


def install(target: Target, interfaces: Sequence[Interface]) -> None:
    _turn_on(target, interfaces)
    cmdline = _name(target, "cmdline.txt")
    if boot.consoles_in_the_way(interfaces, target.root):
        _edit(target, cmdline, boot.without_serial_consoles(target.read(cmdline) or ""))
    elif not boot.uses_uart(interfaces):
        _give_console_back(target)


def undo(target: Target) -> None:
    name = _name(target, "config.txt")
    _restore(target, name, config_txt.without_block(target.read(name) or ""))
    _give_console_back(target)


def _turn_on(target: Target, interfaces: Sequence[Interface]) -> None:
    name = _name(target, "config.txt")
    text = target.read(name) or ""
    theirs = config_txt.without_block(text)
    ours = boot.missing_settings(interfaces, target.root, theirs)
    if ours != config_txt.block(text) or boot.missing_settings(interfaces, target.root):
        _edit(target, name, config_txt.with_block(theirs, ours) if ours else theirs)
        for line in ours:
            target.say(f"    {line}")


def _give_console_back(target: Target) -> None:
    name = _name(target, "cmdline.txt")
    text = target.read(name) or ""
    original = target.read(name + BACKUP)
    if original is None:
        return
    if text.split() == boot.without_serial_consoles(original).split():
        text = original
    elif not boot.serial_consoles(text):
        # In front, because the last console named is the one that gets the boot messages.
        text = " ".join([*boot.serial_consoles(original), text])
    _restore(target, name, text)


def _edit(target: Target, name: str, text: str) -> None:
    if target.read(name + BACKUP) is None:
        target.write(name + BACKUP, target.read(name) or "")
    target.write(name, text)


def _restore(target: Target, name: str, text: str) -> None:
    original = target.read(name + BACKUP)
    if original is not None and original.rstrip() == text.rstrip():
        # Byte for byte, down to a missing last newline.
        text = original
    target.write(name, text)
    target.remove(name + BACKUP)


def _name(target: Target, file: str) -> str:
    return f"{boot.folder(target.root)}/{file}"
