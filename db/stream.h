/* A query whose rows are read one at a time, as slowly as a client takes them. It holds a
 * connection meanwhile, so streams have a pool of their own. */
#pragma once

#include "db/db.h"

typedef struct DbStream DbStream;

typedef enum { STREAM_ROW, STREAM_END, STREAM_BROKEN } StreamStep;

/* Runs `start` in a read-only snapshot. Its last statement is a QUERY_STREAM of one column, or it
 * returns false. The stream is NULL then, and on an error. The arena closes it. */
DbOutcome stream_open(Pool *pool, Arena *arena, DbWork start, void *context, DbStream **stream);

/* The row's text is good until the next call. A broken stream's is the cause, for the log. */
StreamStep stream_next(DbStream *stream, const char **text, size_t *length);

/* Takes one of a reader's `most` places until the transaction ends, on whichever server. */
bool stream_take_place(Db *db, const char *reader, int most);
