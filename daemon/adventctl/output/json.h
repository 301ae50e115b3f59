/* Encodes the objects that --json prints. Each function returns a new reference. */
#ifndef ADVENTCTL_OUTPUT_JSON_H
#define ADVENTCTL_OUTPUT_JSON_H

#include "store/query/query.h"

#include <jansson.h>

/* Returns `text` as a JSON string with invalid UTF-8 escaped, or JSON null if `text` is nullptr. */
json_t *encode_json_text(const char *text);

/* Returns `value` as a JSON integer, or JSON null if `value` is negative. */
json_t *encode_json_measurement(int64_t value);

/* Each of these functions encodes `row` as an object with the keys in docs/adventctl.md. */
json_t *encode_json_answer(const struct run_row *row);
json_t *encode_json_history(const struct run_row *row);
json_t *encode_json_disagreement(const struct disagreement_row *row);
json_t *encode_json_solver(const struct solver_row *row);

#endif
