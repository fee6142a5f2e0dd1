#include "api/routes/battle_losses.h"

#include "db/armies.h"
#include "db/battles.h"

#include <limits.h>
#include <stdlib.h>

static const Field loss_fields[] = {
    {SHOWN("side", FIELD_INT), .about = "From 0."},
    {SHOWN("player", FIELD_ID), .about = "Whose force it is, even if another stood in for them."},
    {SHOWN("unit", FIELD_TEXT)},
    {SHOWN("unit_name", FIELD_TEXT), .nullable = true,
     .about = "Null if a correction has since taken it out of the battle."},
    {SHOWN("counted_in", FIELD_TEXT), .nullable = true},
    {SHOWN("lost", FIELD_INT)},
    {SHOWN("destroyed", FIELD_BOOL)},
    {SHOWN("honour", FIELD_TEXT), .nullable = true},
};
const Spec battle_loss_spec = {REPLY_SPEC("BattleLoss", loss_fields)};

typedef struct {
    int version;
} LossQuery;

static const Field query_fields[] = {
    {INT_FIELD(LossQuery, version), .min = 1, .max = INT_MAX,
     .about = "As they stood after this step of its history. For the club's members."},
};
const Spec loss_query_spec = {SPEC_OF(LossQuery, "LossQuery", query_fields)};

typedef struct {
    Arena *arena;
    Records records;
    size_t capacity;
} Casualties;

static void add_loss(Casualties *all, size_t side, const Participant *participant, const Loss *loss,
                     const SheetLine *unit)
{
    JsonWriter json = jw_start(all->arena);
    jw_object(&json, NULL);
    jw_number(&json, "side", (double)side);
    jw_text(&json, "player", participant_entrant(participant));
    jw_text(&json, "unit", loss->unit);
    jw_text(&json, "unit_name", unit ? unit->part.name : NULL);
    jw_text(&json, "counted_in", unit ? unit->counted_in : NULL);
    jw_number(&json, "lost", loss->lost);
    jw_bool(&json, "destroyed", loss->destroyed);
    jw_text(&json, "honour", loss->honour);
    jw_end_object(&json);
    Records *records = &all->records;
    records->items =
        arena_grow(all->arena, records->items, records->count, &all->capacity, sizeof(Record));
    records->items[records->count] =
        (Record){jw_finish(&json), .sort_key = text_format(all->arena, "%09zu", records->count)};
    records->count++;
}

/* In the order of the list, and then any that are not on it. */
static void add_losses(Casualties *all, Db *db, size_t side, const Participant *participant)
{
    const Sheet *sheet =
        participant->army
            ? army_load(db, participant->army, participant->army_revision)->judged.sheet
            : &(Sheet){0};
    const Loss **by_line = ARENA_NEW(all->arena, const Loss *, sheet->lines_count);
    const Loss **unlisted = ARENA_NEW(all->arena, const Loss *, participant->losses_count);
    size_t unlisted_count = 0;
    for (size_t i = 0; i < participant->losses_count; i++) {
        const SheetLine *unit = sheet_find_piece(sheet, participant->losses[i].unit);
        *(unit ? &by_line[unit - sheet->lines] : &unlisted[unlisted_count++]) =
            &participant->losses[i];
    }
    for (size_t i = 0; i < sheet->lines_count; i++)
        if (by_line[i])
            add_loss(all, side, participant, by_line[i], &sheet->lines[i]);
    for (size_t i = 0; i < unlisted_count; i++)
        add_loss(all, side, participant, unlisted[i], NULL);
}

Reply list_battle_losses(Request *request)
{
    const Subject *battle = &request->subject;
    if (battle->veiled)
        return reply_page(request, (Records){0});
    int version = ((const LossQuery *)request->query)->version;
    Report report = battle_load_report(request->db, battle->id,
                                       version ? version : (int)strtol(battle->version, NULL, 10));
    if (!report.sides_count || (version && !battle->actor.player))
        return refuse(&not_found);
    Casualties all = {request->arena};
    for (size_t side = 0; side < report.sides_count; side++) {
        for (size_t place = 0; place < report.sides[side].participants_count; place++) {
            const Participant *participant = &report.sides[side].participants[place];
            bool shown = report_has_results(&report) ||
                         text_equal(participant->player, request->subject.actor.player);
            if (shown && participant->losses_count)
                add_losses(&all, request->db, side, participant);
        }
    }
    return reply_page_of(request, all.records);
}
