/* Rows for COPY ... FROM STDIN, in its text format. Private to db/. */
#pragma once

#include "core/base/buffer.h"
#include "db/query.h"

/* Adds a row to `rows`. Each value is text, or NULL. */
#define COPY_ROW(rows, ...)                                                                        \
    copy_row((rows), (const char *[]){__VA_ARGS__}, COUNT_OF(((const char *[]){__VA_ARGS__})))

void copy_row(Buffer *rows, const char *const *values, size_t count);

/* Runs a COPY statement on the rows, and empties the buffer for the next batch. */
void db_copy(Db *db, StatementId id, Buffer *rows);
