/* Helpers for the queries of query.h: filtering by puzzle, and reading columns in sequence. */
#ifndef STORE_QUERY_COLUMNS_H
#define STORE_QUERY_COLUMNS_H

#include "store/query/query.h"

/* An SQL condition with the year as ?1 and the day as ?2. A value of 0 matches every row. */
#define PUZZLE_FILTER "(?1 = 0 OR year = ?1) AND (?2 = 0 OR day = ?2)"

/* Starts the query `sql`, and binds `filter` to the parameters of PUZZLE_FILTER. */
static inline struct cursor query_with_filter(struct db *db, const char *sql, struct puzzle filter)
{
    return (struct cursor){db,
                           db_query(db, sql, DB_VALUES(DB_INT(filter.year), DB_INT(filter.day)))};
}

/* Reads the columns of a row from left to right. */
struct column_reader {
    sqlite3_stmt *row;
    int next_index;
};

static inline const char *column_read_text(struct column_reader *reader)
{
    return db_get_text(reader->row, reader->next_index++);
}

static inline int64_t column_read_int(struct column_reader *reader)
{
    return db_get_int(reader->row, reader->next_index++);
}

/* Reads two columns: the year and the day. */
static inline struct puzzle column_read_puzzle(struct column_reader *reader)
{
    unsigned year = (unsigned)column_read_int(reader);
    return (struct puzzle){year, (unsigned)column_read_int(reader)};
}

/* Advances `cursor`, and points `reader` at the first column. Returns false at the end. */
static inline bool cursor_step(struct cursor *cursor, struct column_reader *reader)
{
    *reader = (struct column_reader){cursor->rows};
    return db_step(cursor->db, cursor->rows);
}

#endif
