/* The exit status for an invalid command line or config. <stdlib.h> defines the other two. */
#ifndef BASE_EXIT_H
#define BASE_EXIT_H

enum { EXIT_USAGE = 2 };

#endif
