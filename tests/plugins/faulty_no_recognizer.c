/* The plugin of faulty.c without its recognizer, so that identifying a file needs no worker. */
#define HAS_RECOGNIZER false
#include "faulty.c" /* NOLINT(bugprone-suspicious-include): it is built again with one change */
