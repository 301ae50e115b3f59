/*
 * A plugin for day DAY of 2047 that recognizes and solves any input that contains KEYWORD, and
 * rejects all other inputs. The tests compile it with different macros:
 *
 * RECOGNIZE_DELAY_US  The recognizer appends a line to `recognizer-calls`, then sleeps this long.
 * RECORD_PID          The recognizer appends its PID to `recognizer-pids`.
 */
#include "faulty.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#ifndef DAY
#define DAY 5
#endif
#ifndef KEYWORD
#define KEYWORD apple
#endif
#define STRINGIFY(token) #token
#define EXPAND_AND_STRINGIFY(token) STRINGIFY(token)

static void solve_input(const struct adventd_host *host, const char *text, size_t length)
{
    if (strstr(text, EXPAND_AND_STRINGIFY(KEYWORD)))
        solve_normally(host, text, length);
    else
        host->reject(host, 0, 0, "keyword not found");
}

static int recognize_input(const struct adventd_host *host, const char *text, size_t length)
{
    (void)host;
    (void)length;
#ifdef RECOGNIZE_DELAY_US
    FILE *call_log = fopen("recognizer-calls", "ae");
    fputs("\n", call_log);
    fclose(call_log);
    usleep(RECOGNIZE_DELAY_US);
#endif
#ifdef RECORD_PID
    FILE *pid_log = fopen("recognizer-pids", "ae");
    fprintf(pid_log, "%d\n", getpid());
    fclose(pid_log);
#endif
    return strstr(text, EXPAND_AND_STRINGIFY(KEYWORD)) ? ADVENTD_CERTAINLY : ADVENTD_UNLIKE;
}

static const struct adventd_param params[] = {{sizeof *params, "2d", "a \"flat\" one", 1, 0, 9}};

FAULTY_PLUGIN(.abi_version = ADVENTD_ABI_VERSION, .flags = ADVENTD_STATELESS, .day = DAY,
              .params = params, .param_count = 1, .solve = solve_input,
              .recognize = recognize_input)
