/* Fuzzes config_parse(), which must return either a valid config or an error with a line number. */
#include "config/config.h"
#include "config/command_keys.h"
#include "fuzz/fuzz.h"

#define FILE_NAME "/etc/adventd.yaml"

static void check_solver(const struct solver_entry *solver)
{
    REQUIRE(!solver->plugin == (solver->command.count > 0));
    REQUIRE(solver->plugin || solver->puzzles.count > 0 || command_get_file_placeholders(solver));
    REQUIRE(!solver_entry_has_single_puzzle(solver) || puzzle_is_valid(solver->puzzles.items[0]));
    REQUIRE(solver->limits.timeout_ms >= LIMIT_UNSET && solver->limits.memory_bytes >= LIMIT_UNSET);
    REQUIRE(is_utf8_or_null(solver->name));
}

static void check_config(const struct config *config)
{
    REQUIRE(!config->inbox || config->inbox[0] == '/');
    REQUIRE(!config->database || config->database[0] == '/');
    REQUIRE(config->worker_count > 0 && config->rescan_ms > 0 && config->max_input > 0);
    REQUIRE(config->limits.timeout_ms >= 0 && config->limits.memory_bytes >= 0);
    for (size_t i = 0; i < config->solvers.count; i++)
        check_solver(&config->solvers.items[i]);
    struct puzzle explicit_puzzle;
    input_patterns_match(&config->inputs, "2022/day07/input.txt", &explicit_puzzle);
    REQUIRE(explicit_puzzle.day <= LAST_DAY &&
            (!explicit_puzzle.year || explicit_puzzle.year >= FIRST_YEAR));
}

int LLVMFuzzerTestOneInput(const char *bytes, size_t length)
{
    char *error = nullptr;
    struct config *config = config_parse(FILE_NAME, bytes, length, &error);
    if (config) {
        REQUIRE(!error);
        check_config(config);
    } else {
        REQUIRE(strncmp(error, FILE_NAME ":", sizeof FILE_NAME) == 0);
        REQUIRE(strtoul(error + sizeof FILE_NAME, nullptr, 10) > 0);
        REQUIRE(!strstr(error, ": (null)") || memmem(bytes, length, "null", 4));
    }
    config_release(config);
    free(error);
    return 0;
}
