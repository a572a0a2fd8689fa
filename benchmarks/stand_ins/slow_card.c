// Makes every sync take SYNC_MS longer, as an SD card's can. Load it with LD_PRELOAD.
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

static int slowly(long call, int file) {
    usleep(1000 * atoi(getenv("SYNC_MS")));
    return syscall(call, file);
}

int fsync(int file) { return slowly(SYS_fsync, file); }

int fdatasync(int file) { return slowly(SYS_fdatasync, file); }
