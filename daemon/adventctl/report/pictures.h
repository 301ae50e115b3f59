/*
 * The report's pictures. Pictures are not stored, so the bundled solvers draw them from the stored
 * inputs.
 */
#ifndef ADVENTCTL_REPORT_PICTURES_H
#define ADVENTCTL_REPORT_PICTURES_H

#include "store/query/query.h"

struct picture {
    struct puzzle puzzle;
    char *file;
    char *svg; /* nullptr if no picture was drawn. */
};

typedef ARRAY(struct picture) picture_list;

/*
 * Draws pictures of a few inputs of each puzzle that matches `filter`, within limits on their
 * count, size and run time. The caller frees the result with pictures_free().
 */
picture_list pictures_draw(struct db *db, struct puzzle filter);
void pictures_free(picture_list *pictures);

#endif
