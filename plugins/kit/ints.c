#include "kit/ints.h"

kit_int_list kit_parse_int_list(struct kit_scanner *scanner, const char *separator, int64_t min,
                                int64_t max)
{
    kit_int_list list = {0};
    do
        KIT_PUSH(scanner->run, &list, kit_parse_int(scanner, min, max));
    while (kit_accept_literal(scanner, separator));
    kit_expect_literal(scanner, "\n");
    return list;
}

void kit_parse_spaced_ints(struct kit_scanner *scanner, kit_int_list *list, int64_t min,
                           int64_t max)
{
    struct kit_scanner local_scan = *scanner; /* a local copy stays in registers */
    list->count = 0;
    kit_skip_whitespace(&local_scan);
    do
        KIT_PUSH(local_scan.run, list, kit_parse_int(&local_scan, min, max));
    while (kit_skip_whitespace(&local_scan) &&
           (kit_is_digit(*local_scan.cursor) || *local_scan.cursor == '-'));
    *scanner = local_scan;
}

kit_int_list kit_parse_int_lines(struct kit_run *run, int64_t min, int64_t max)
{
    size_t line_count = kit_count_byte(run, '\n');
    int64_t *items = KIT_NEW(run, int64_t, line_count);
    struct kit_scanner scanner = kit_create_scanner(run);
    for (size_t i = 0; i < line_count; i++) {
        items[i] = kit_parse_int(&scanner, min, max);
        kit_expect_literal(&scanner, "\n");
    }
    return (kit_int_list){items, line_count, line_count};
}
