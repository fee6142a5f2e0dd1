#include "db/statement.h"

#include "core/base/buffer.h"

#include <inttypes.h>
#include <string.h>

enum { OID_TEXT = 25 };

static uint64_t shape_of(const Statement *statement, const char *const *values)
{
    uint64_t given = 0;
    for (int i = 0; i < statement->parameters; i++)
        given |= (uint64_t)(values[i] != NULL) << i;
    return given & statement->conditions;
}

/* Unlike db_check, it cannot fail after a success, before the caller has noted it. */
static void expect_done(Db *db, PGresult *result)
{
    if (PQresultStatus(result) == PGRES_COMMAND_OK)
        PQclear(result);
    else
        db_check(db, result);
}

static void prepare_as(Db *db, const char *name, const Statement *statement, uint64_t shape)
{
    Buffer sql = {.arena = db->arena};
    uint64_t used = 0;
    for (int i = 0; i < statement->parts_count; i++) {
        const StatementPart *part = &statement->parts[i];
        if (part->when && ((part->when & shape) != 0) == part->unless) {
            i += part->nested;
            continue;
        }
        buffer_add_text(&sql, part->sql);
        used |= part->uses;
    }
    /* PostgreSQL works out a parameter's type from its use, and must be told that of the rest. */
    Oid *types = ARENA_NEW(db->arena, Oid, (size_t)statement->parameters);
    for (int i = 0; i < statement->parameters; i++)
        types[i] = used >> i & 1 ? 0 : OID_TEXT;
    Connection *connection = db->connection;
    int sent = PQsendPrepare(connection->pg, name, buffer_text(&sql), statement->parameters, types);
    expect_done(db, connection_outcome(connection, sent));
}

static const char *shape_name(Db *db, PreparedShape shape)
{
    return text_format(db->arena, "%s/%" PRIx64, statements[shape.id].name, shape.shape);
}

static void forget_oldest_shape(Db *db)
{
    Connection *connection = db->connection;
    const char *sql =
        text_format(db->arena, "DEALLOCATE \"%s\"", shape_name(db, connection->shapes[0]));
    expect_done(db, connection_run(connection, sql));
    memmove(connection->shapes, connection->shapes + 1,
            --connection->shapes_count * sizeof *connection->shapes);
}

static const char *prepare_shape(Db *db, StatementId id, uint64_t shape)
{
    Connection *connection = db->connection;
    const char *name = shape_name(db, (PreparedShape){id, shape});
    for (size_t i = 0; i < connection->shapes_count; i++)
        if (connection->shapes[i].id == id && connection->shapes[i].shape == shape)
            return name;
    if (connection->shapes_count == MOST_SHAPES)
        forget_oldest_shape(db);
    prepare_as(db, name, &statements[id], shape);
    connection->shapes[connection->shapes_count++] = (PreparedShape){id, shape};
    return name;
}

const char *db_prepare(Db *db, StatementId id, const char *const *values)
{
    const Statement *statement = &statements[id];
    if (statement->conditions)
        return prepare_shape(db, id, shape_of(statement, values));
    if (!db->connection->prepared[id])
        prepare_as(db, statement->name, statement, 0);
    db->connection->prepared[id] = true;
    return statement->name;
}
