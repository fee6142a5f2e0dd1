#include "api/routes/army_shapes.h"

static const Field army_fields[] = {
    ARMY_FIELDS,
    {SHOWN("own", FIELD_BOOL), .sometimes = true,
     .about = "Whether it is the caller's. Left out of a past revision, and by a link."},
};
const Spec army_reply_spec = {REPLY_SPEC("Army", army_fields)};

const Error no_shared_army = ERROR_OF(
    ERROR_NOT_FOUND, "not_found", "This army is no longer shared. Ask its owner for a new link.");

void army_write_reading(JsonWriter *json, const JudgedArmy *judged)
{
    Arena *arena = json->out.arena;
    const Sheet *sheet = judged->sheet;
    jw_text(json, "verdict", verdict_words(arena, judged));
    jw_object(json, "costs");
    for (size_t i = 0; i < sheet->costs_count; i++)
        jw_number(json, sheet->costs[i].name, sheet->costs[i].value.value);
    if (!sheet->costs_count && sheet->points.value != 0)
        jw_number(json, "points", sheet->points.value);
    jw_end_object(json);
    jw_raw(json, "sheet", spec_encode(arena, &sheet_spec, sheet));
}

JsonWriter army_reply_start(Arena *arena, const SavedArmy *saved)
{
    JsonWriter json = jw_reopen(arena, saved->record.json);
    army_write_reading(&json, &saved->judged);
    return json;
}

Reply army_reply_finish(JsonWriter *json, const SavedArmy *saved)
{
    jw_end_object(json);
    Record record = saved->record;
    record.json = jw_finish(json);
    return reply_with(record);
}

Reply reply_army(const Request *request, const char *id, int revision)
{
    const SavedArmy *saved = army_load(request->db, id, revision);
    if (!saved)
        return refuse(&not_found);
    JsonWriter json = army_reply_start(request->arena, saved);
    return army_reply_finish(&json, saved);
}

Reply reply_newest_army(const Request *request, const char *id, bool own)
{
    const SavedArmy *saved = army_load(request->db, id, 0);
    JsonWriter json = army_reply_start(request->arena, saved);
    jw_bool(&json, "own", own);
    return army_reply_finish(&json, saved);
}
