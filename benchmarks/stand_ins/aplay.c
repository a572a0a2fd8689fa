// Stands in for aplay and a sound card. It takes samples at their true pace. Whenever sound follows
// silence, it adds a line to the file SPEAKER_LOG: the millisecond at which that would be heard.
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <time.h>

int main(int count, char **arguments) {
    long rate = 0, buffer_us = 0, period_us = 0;
    for (int at = 1; at < count; at++) {
        sscanf(arguments[at], "--rate=%ld", &rate);
        sscanf(arguments[at], "--buffer-time=%ld", &buffer_us);
        sscanf(arguments[at], "--period-time=%ld", &period_us);
    }
    FILE *log = fopen(getenv("SPEAKER_LOG"), "a");
    long length = rate * period_us / 1000000;
    short period[length], last = 0;
    struct timespec due, now;
    clock_gettime(CLOCK_MONOTONIC, &due);
    while (recv(0, period, sizeof period, MSG_WAITALL) > 0) {
        clock_gettime(CLOCK_MONOTONIC, &now);
        // What has just been read waits behind all that is in the buffer.
        double heard_ms = now.tv_sec * 1e3 + now.tv_nsec / 1e6 + buffer_us / 1e3;
        for (long at = 0; at < length; at++) {
            if (period[at] && !last) fprintf(log, "%f\n", heard_ms + 1e3 * at / rate);
            last = period[at];
        }
        fflush(log);
        due.tv_nsec += period_us * 1000;
        due.tv_sec += due.tv_nsec / 1000000000;
        due.tv_nsec %= 1000000000;
        clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &due, NULL);
    }
}
