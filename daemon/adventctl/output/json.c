#include "adventctl/output/json.h"

#include "base/utf8.h"

/* Jansson accepts only valid UTF-8, but a path or an edited database can contain any bytes. */
json_t *encode_json_text(const char *text)
{
    if (!text)
        return json_null();
    AUTO_FREE char *escaped = utf8_escape_string(text, ESCAPE_INVALID);
    return check_allocation(json_string(escaped));
}

json_t *encode_json_measurement(int64_t value)
{
    return value < 0 ? json_null() : json_integer(value);
}

static json_t *encode_nonzero_integer(int64_t value)
{
    return value == 0 ? json_null() : json_integer(value);
}

static json_t *parse_json_or_null(const char *text)
{
    json_t *value = text ? json_loads(text, 0, nullptr) : nullptr;
    return value ? value : json_null();
}

struct object_member {
    const char *key;
    json_t *value;
};

static json_t *create_object(const struct object_member *members)
{
    json_t *object = check_allocation(json_object());
    for (; members->key; members++)
        json_object_set_new(object, members->key, check_allocation(members->value));
    return object;
}

#define OBJECT(...) create_object((const struct object_member[]){__VA_ARGS__, {nullptr}})

json_t *encode_json_answer(const struct run_row *row)
{
    return OBJECT(
        {"file", encode_json_text(row->file)}, {"year", encode_nonzero_integer(row->puzzle.year)},
        {"day", encode_nonzero_integer(row->puzzle.day)}, {"title", encode_json_text(row->title)},
        {"solver", encode_json_text(row->solver)},
        {"status", encode_json_text(status_get_name(row->status))},
        {"part1", encode_json_text(row->parts[0])}, {"part2", encode_json_text(row->parts[1])},
        {"message", encode_json_text(row->message)},
        {"solve_ns", encode_json_measurement(row->solve_ns)},
        {"finished_at", encode_json_text(row->finished_at)},
        {"present", json_integer(row->present)}, {"params", parse_json_or_null(row->params)},
        {"build", encode_json_text(row->build)}, {"run", encode_nonzero_integer(row->run)},
        {"input_sha256", encode_json_text(row->input_sha256)},
        {"expected1", encode_json_text(row->expected[0])},
        {"expected2", encode_json_text(row->expected[1])},
        {"verdict", encode_json_text(verdict_get_name(row->verdict))});
}

json_t *encode_json_history(const struct run_row *row)
{
    return OBJECT(
        {"run", json_integer(row->run)}, {"file", encode_json_text(row->file)},
        {"year", json_integer(row->puzzle.year)}, {"day", json_integer(row->puzzle.day)},
        {"solver", encode_json_text(row->solver)}, {"build", encode_json_text(row->build)},
        {"params", parse_json_or_null(row->params)},
        {"status", encode_json_text(status_get_name(row->status))},
        {"part1", encode_json_text(row->parts[0])}, {"part2", encode_json_text(row->parts[1])},
        {"message", encode_json_text(row->message)}, {"output", encode_json_text(row->output)},
        {"started_at", encode_json_text(row->started_at)},
        {"finished_at", encode_json_text(row->finished_at)},
        {"solve_ns", encode_json_measurement(row->solve_ns)},
        {"peak_kib", encode_nonzero_integer(row->peak_kib)},
        {"input_sha256", encode_json_text(row->input_sha256)});
}

json_t *encode_json_disagreement(const struct disagreement_row *row)
{
    return OBJECT({"file", encode_json_text(row->file)}, {"year", json_integer(row->puzzle.year)},
                  {"day", json_integer(row->puzzle.day)}, {"part", json_integer(row->part)},
                  {"solver_a", encode_json_text(row->solvers[0].solver)},
                  {"answer_a", encode_json_text(row->solvers[0].answer)},
                  {"status_a", encode_json_text(status_get_name(row->solvers[0].status))},
                  {"solver_b", encode_json_text(row->solvers[1].solver)},
                  {"answer_b", encode_json_text(row->solvers[1].answer)},
                  {"status_b", encode_json_text(status_get_name(row->solvers[1].status))});
}

json_t *encode_json_solver(const struct solver_row *row)
{
    return OBJECT({"year", json_integer(row->puzzle.year)}, {"day", json_integer(row->puzzle.day)},
                  {"title", encode_json_text(row->title)}, {"solver", encode_json_text(row->name)},
                  {"build", encode_json_text(row->build)},
                  {"origin", encode_json_text(row->origin)},
                  {"params", parse_json_or_null(row->params)},
                  {"parameters", parse_json_or_null(row->parameters)},
                  {"timeout_ms", encode_nonzero_integer(row->limits.timeout_ms)},
                  {"memory", encode_nonzero_integer(row->limits.memory_bytes)});
}
