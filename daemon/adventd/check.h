/* --check-config and --check-reload: loads a config's solvers and reports their errors. */
#ifndef ADVENTD_CHECK_H
#define ADVENTD_CHECK_H

#include "config/config.h"

/*
 * Loads the solvers of `config`, logs their errors and returns an exit status. If `for_reload` is
 * true, errors that the daemon has already recorded in the database are ignored.
 */
[[nodiscard]] int check_config(struct config *config, bool for_reload);

#endif
