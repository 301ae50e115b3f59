/*
 * Writes distinct inputs to the inbox and polls the database for their results, as a user's script
 * would.
 *
 *     drop latency|burst|lookup COUNT SAMPLE PREFIX DATABASE
 *
 * The path of file i is PREFIX followed by i, encoded in letters. The file contains SAMPLE, an
 * input of 2020 day 21, and one additional food that makes it unique.
 *
 * latency  Writes one file at a time. Prints the median and 99th percentile of the time from
 *          close() to the solved row, in µs.
 * burst    Writes all files at once. Prints the throughput in files per second.
 * lookup   Writes nothing. Prints the median and 99th percentile of a query for one file, in µs.
 */
#include "base/clock.h"
#include "base/file.h"
#include "base/path.h"
#include "base/strings.h"
#include "bench/median.h"
#include "store/db.h"

#include <err.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { TIMEOUT_SECONDS = 120, FAST_POLL_US = 20, SLOW_POLL_US = 5000, PAUSE_US = 20000 };

struct bench {
    struct buffer sample;
    const char *prefix;
    struct db db;
};

static char *format_input_path(const struct bench *bench, size_t index)
{
    char *path = string_format("%s%07zu", bench->prefix, index);
    for (char *digit = path + strlen(bench->prefix); *digit; digit++)
        *digit = (char)(*digit - '0' + 'a');
    return path;
}

/* Writes file number `index`. Returns the monotonic time just before close(), in nanoseconds. */
static int64_t write_input(const struct bench *bench, size_t index)
{
    char *path = format_input_path(bench, index);
    struct buffer text = {0};
    buffer_append(&text, bench->sample.data, bench->sample.length);
    buffer_append_format(&text, "%s\n", strrchr(path, '-') + 1);
    int fd = open(path, O_WRONLY | O_CREAT | O_EXCL, 0644);
    if (fd < 0 || !file_write_all(fd, text.data, text.length))
        err(EXIT_FAILURE, "%s", path);
    buffer_free(&text);
    free(path);
    int64_t now_ns = clock_get_monotonic_ns();
    close(fd);
    return now_ns;
}

static bool is_solved(struct bench *bench, size_t index)
{
    char *path = format_input_path(bench, index);
    bool solved =
        db_query_scalar(&bench->db, "SELECT status = 'solved' FROM answers WHERE file = ?1",
                        DB_VALUES(DB_TEXT(path_get_basename(path))));
    db_roll_back(&bench->db);
    free(path);
    return solved;
}

static void wait_until_solved(struct bench *bench, size_t index, useconds_t poll_us)
{
    int64_t deadline_ns = clock_get_monotonic_ns() + TIMEOUT_SECONDS * NS_PER_S;
    while (!is_solved(bench, index)) {
        if (clock_get_monotonic_ns() > deadline_ns)
            errx(EXIT_FAILURE, "file %zu was not solved within %d seconds", index, TIMEOUT_SECONDS);
        usleep(poll_us);
    }
}

static void measure_latency(struct bench *bench, size_t count, bool should_write)
{
    double *latencies_us = check_allocation(calloc(count, sizeof *latencies_us));
    for (size_t i = 0; i < count; i++) {
        int64_t start_ns = should_write ? write_input(bench, i) : clock_get_monotonic_ns();
        wait_until_solved(bench, should_write ? i : i * 7919 % count, FAST_POLL_US);
        latencies_us[i] = (double)(clock_get_monotonic_ns() - start_ns) / 1000;
        if (should_write)
            usleep(PAUSE_US);
    }
    double median = sort_and_get_median(latencies_us, count);
    printf("%.0f %.0f\n", median, latencies_us[count * 99 / 100]);
    free(latencies_us);
}

static void measure_throughput(struct bench *bench, size_t count)
{
    int64_t start_ns = clock_get_monotonic_ns();
    for (size_t i = 0; i < count; i++)
        write_input(bench, i);
    for (size_t i = 0; i < count; i++)
        wait_until_solved(bench, i, SLOW_POLL_US);
    printf("%.0f\n", (double)count * NS_PER_S / (double)(clock_get_monotonic_ns() - start_ns));
}

int main(int argc, char **argv)
{
    size_t count = argc == 6 ? strtoul(argv[2], nullptr, 10) : 0;
    if (count == 0 || !strchr(argv[4], '-'))
        errx(2, "usage: drop latency|burst|lookup COUNT SAMPLE PREFIX-LETTERS DATABASE");
    struct bench bench = {.prefix = argv[4]};
    if (!file_read(argv[3], SIZE_MAX, &bench.sample))
        err(EXIT_FAILURE, "%s", argv[3]);
    if (!db_open(&bench.db, argv[5], SQLITE_OPEN_READONLY))
        errx(EXIT_FAILURE, "%s: %s", argv[5], bench.db.error);

    if (strcmp(argv[1], "burst") == 0)
        measure_throughput(&bench, count);
    else
        measure_latency(&bench, count, strcmp(argv[1], "latency") == 0);
    db_close(&bench.db);
    buffer_free(&bench.sample);
    return EXIT_SUCCESS;
}
