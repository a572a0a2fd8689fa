// Stands in for the kernel's end of /dev/gpiochip0, under the real lgpio. Load it with LD_PRELOAD.
// SIGUSR1 closes ROLL's switch, and SIGUSR2 opens it.
#define _GNU_SOURCE
#include <fcntl.h>
#include <linux/gpio.h>
#include <signal.h>
#include <stdarg.h>
#include <string.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

enum { LINES = 54, ROLL = 17, MOST_FILES = 1024 };

static int line_of_file[MOST_FILES];
static __u64 flags_of_line[LINES];
// The writing end of the pipe on which each claimed line's edges are read.
static int edges_of_line[LINES];
static volatile sig_atomic_t roll_is_down;

static void move_switch(int signal) {
    roll_is_down = signal == SIGUSR1;
    if (!(flags_of_line[ROLL] & GPIO_V2_LINE_FLAG_EDGE_FALLING)) return;
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    struct gpio_v2_line_event edge = {
        .timestamp_ns = now.tv_sec * 1000000000ULL + now.tv_nsec,
        .id = roll_is_down ? GPIO_V2_LINE_EVENT_FALLING_EDGE : GPIO_V2_LINE_EVENT_RISING_EDGE,
        .offset = ROLL,
    };
    write(edges_of_line[ROLL], &edge, sizeof edge);
}

__attribute__((constructor)) static void listen_for_the_switch(void) {
    signal(SIGUSR1, move_switch);
    signal(SIGUSR2, move_switch);
}

int open(const char *path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    int mode = va_arg(rest, int);
    va_end(rest);
    return syscall(SYS_openat, AT_FDCWD, strcmp(path, "/dev/gpiochip0") ? path : "/dev/null", flags, mode);
}

static int claim(struct gpio_v2_line_request *request) {
    int line = request->offsets[0], ends[2];
    if (pipe(ends)) return -1;
    if (edges_of_line[line]) close(edges_of_line[line]);
    edges_of_line[line] = ends[1];
    flags_of_line[line] = request->config.flags;
    line_of_file[ends[0]] = line;
    request->fd = ends[0];
    return 0;
}

int ioctl(int file, unsigned long request, void *argument) {
    // The kernel refuses the GPIO requests, but asking it makes each cost a real system call.
    int result = syscall(SYS_ioctl, file, request, argument);
    switch (request) {
    case GPIO_GET_CHIPINFO_IOCTL:
        *(struct gpiochip_info *)argument = (struct gpiochip_info){"gpiochip0", "pinctrl-bcm2711", LINES};
        return 0;
    case GPIO_V2_GET_LINEINFO_IOCTL: {
        struct gpio_v2_line_info *info = argument;
        info->flags = flags_of_line[info->offset];
        return 0;
    }
    case GPIO_V2_GET_LINE_IOCTL:
        return claim(argument);
    case GPIO_V2_LINE_GET_VALUES_IOCTL: {
        int line = line_of_file[file];
        int pulled_up = (flags_of_line[line] & GPIO_V2_LINE_FLAG_BIAS_PULL_UP) != 0;
        ((struct gpio_v2_line_values *)argument)->bits = pulled_up && !(line == ROLL && roll_is_down);
        return 0;
    }
    case GPIO_V2_LINE_SET_VALUES_IOCTL:
        return 0;
    }
    return result;
}
