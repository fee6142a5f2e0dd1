#include "db/statement.h"

#include "core/base/buffer.h"

#include <inttypes.h>

enum { OID_TEXT = 25 };

static uint64_t shape_of(const Statement *statement, const char *const *values)
{
    uint64_t given = 0;
    for (int i = 0; i < statement->parameters; i++)
        given |= (uint64_t)(values[i] != NULL) << i;
    return given & statement->conditions;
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
    PGresult *result =
        PQprepare(db->connection->pg, name, buffer_text(&sql), statement->parameters, types);
    bool prepared = PQresultStatus(result) == PGRES_COMMAND_OK;
    if (prepared)
        PQclear(result); /* so that nothing can fail before the caller has noted it */
    else
        db_check(db, result);
}

/* Past MOST_SHAPES, the unnamed statement serves, and is planned each time. */
static const char *prepare_shape(Db *db, StatementId id, uint64_t shape)
{
    Connection *connection = db->connection;
    const char *name = text_format(db->arena, "%s/%" PRIx64, statements[id].name, shape);
    for (size_t i = 0; i < connection->shapes_count; i++)
        if (connection->shapes[i].id == id && connection->shapes[i].shape == shape)
            return name;
    if (connection->shapes_count == MOST_SHAPES)
        name = "";
    prepare_as(db, name, &statements[id], shape);
    if (*name)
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
