/* adventd-worker: the only program in which solvers run. */
#include "config.h"

#include "base/exit.h"
#include "worker/direct.h"
#include "worker/serve.h"
#include "worker/supervisor.h"
#include "worker/temp_directory.h"

#include <stdio.h>
#include <string.h>

int main(int argc, char **argv)
{
    if (argc == 2 && strcmp(argv[1], "--serve") == 0) {
        char *temp_directory = temp_directory_generate_path();
        supervisor_start(temp_directory);
        serve_requests(temp_directory);
    }
    if (argc >= 4 && strcmp(argv[1], "--direct") == 0)
        return direct_run_plugin(argv[2], argv[3], argv + 4);

    fputs("adventd-worker " PACKAGE_VERSION " is started by adventd and adventctl.\n", stderr);
    return EXIT_USAGE;
}
