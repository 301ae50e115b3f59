#include "store/rows.h"

struct run_row run_row_from_outcome(const char *file, const struct solver *solver,
                                    const struct outcome *outcome)
{
    const struct build *build = solver->build;
    return (struct run_row){.file = file,
                            .puzzle = build ? build->puzzle : (struct puzzle){0},
                            .title = build ? build->title : nullptr,
                            .solver = solver->name,
                            .build = build ? build->digest.hex : nullptr,
                            .params = solver->params_json,
                            .status = outcome->status,
                            .parts = {outcome->parts[0], outcome->parts[1]},
                            .message = outcome->message,
                            .solve_ns =
                                outcome->times_ns.count > 0 ? outcome->times_ns.items[0] : -1,
                            .present = true,
                            .input_unread = outcome->unread_input_note != nullptr,
                            .bundled = build && build->bundled};
}
