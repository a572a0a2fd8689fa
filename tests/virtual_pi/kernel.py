"""Debian's arm64 kernel, with the header's module, and an initramfs that loads it."""

import shutil
from pathlib import Path

from tests.virtual_pi.cache import cached, run

HERE = Path(__file__).parent
_TO_MOUNT_THE_CARD = ("virtio_mmio", "virtio_blk", "virtio_console", "crc32c_generic", "ext4")
# Left for the guest to load, so that /dev/i2c-1 is there only if the installer asks for it.
_ON_THE_CARD = ("i2c-dev", "spidev", "snd-aloop", "vfat", "nls_cp437", "nls_ascii", "nls_utf8")

_INIT = """#!/busybox sh
set -e
for module in /modules/*; do /busybox insmod $module; done
# The kernel hands on "fakepi=..." from its command line as a variable.
/busybox insmod /fakepi.ko $fakepi
/busybox mount -t devtmpfs dev /dev
/busybox mount -t ext4 /dev/vda /card
exec /busybox switch_root /card /sbin/init
"""


def kernel(downloads):
    """A folder that holds vmlinuz, initramfs, and lib/modules for the card."""

    def build(folder):
        unpacked = folder / "unpacked"
        for deb in [*downloads.glob("kernel/*.deb"), *downloads.glob("debs/busybox-static_*")]:
            run("dpkg-deb", "--extract", deb, unpacked)
        [version] = [each.name for each in (unpacked / "lib/modules").iterdir()]
        run("/sbin/depmod", "--basedir", unpacked, version)
        shutil.copy(unpacked / f"boot/vmlinuz-{version}", folder / "vmlinuz")
        _make_initramfs(unpacked, version, folder / "initramfs")
        _keep_modules(unpacked, version, folder)
        shutil.rmtree(unpacked)

    recipe = [(HERE / name).read_bytes() for name in ("kernel.py", "fakepi.c")]
    return cached("kernel", (downloads.name, recipe), build)


def _make_initramfs(unpacked, version, file):
    tree = unpacked / "initramfs"
    for name in ("modules", "dev", "card"):
        (tree / name).mkdir(parents=True)
    for order, module in enumerate(_with_dependencies(unpacked, version, _TO_MOUNT_THE_CARD)):
        shutil.copy(module, tree / f"modules/{order:02}-{module.name}")
    shutil.copy(_compile_fakepi(unpacked, version), tree)
    shutil.copy(unpacked / "bin/busybox", tree)
    (tree / "init").write_text(_INIT)
    (tree / "init").chmod(0o755)
    names = run("find", ".", cwd=tree)
    file.write_bytes(run("cpio", "--create", "--format=newc", "--owner=0:0", input=names, cwd=tree))


def _compile_fakepi(unpacked, version):
    # The headers expect to be in /usr/src, beside build tools that run on the host.
    headers = unpacked / f"usr/src/linux-headers-{version}"
    makefile = headers / "Makefile"
    makefile.write_text(makefile.read_text().replace("/usr/src", f"{unpacked}/usr/src"))
    (unpacked / "usr/lib/linux-kbuild-6.1").symlink_to("/usr/lib/linux-kbuild-6.1")

    build = unpacked / "fakepi"
    build.mkdir()
    shutil.copy(HERE / "fakepi.c", build)
    (build / "Kbuild").write_text("obj-m := fakepi.o\n")
    cross = ("ARCH=arm64", "CROSS_COMPILE=aarch64-linux-gnu-")
    # Or else the variables given to "make virtual-pi" would reach this make too.
    run("env", "--unset=MAKEFLAGS", "make", "-C", headers, f"M={build}", *cross, "modules")
    return build / "fakepi.ko"


def _keep_modules(unpacked, version, folder):
    lists = (unpacked / "lib/modules" / version).glob("modules.*")
    for file in [*lists, *_with_dependencies(unpacked, version, _ON_THE_CARD)]:
        kept = folder / file.relative_to(unpacked)
        kept.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, kept)
    run("/sbin/depmod", "--basedir", folder, version)


def _with_dependencies(unpacked, version, names):
    """The modules' files, in an order in which they load."""
    where = ("--dirname", unpacked, "--set-version", version, "--config", "/dev/null")
    lines = run("/sbin/modprobe", *where, "--show-depends", "--all", *names).decode().splitlines()
    files = [line.removeprefix("insmod ").strip() for line in lines if line.startswith("insmod ")]
    return [Path(file) for file in dict.fromkeys(files)]
