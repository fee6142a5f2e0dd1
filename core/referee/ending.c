#include "core/referee/ending.h"

static void fill_losses(Arena *arena, const Tabletop *table, int side, int place,
                        Participant *participant)
{
    participant->losses = ARENA_NEW(arena, Loss, table->units_count);
    participant->losses_count = 0;
    for (const TableUnit *unit = table->units; unit < table->units + table->units_count; unit++)
        if (unit->side == side && unit->place == place && unit->id && unit->left < unit->began)
            participant->losses[participant->losses_count++] = (Loss){
                .unit = unit->id,
                .lost = unit->counted_in ? unit->began - unit->left : 0,
                .destroyed = unit->fate == UNIT_DESTROYED,
            };
}

void report_from_table(Arena *arena, const Tabletop *table, Report *report)
{
    bool scored = false;
    for (size_t side = 0; side < table->sides_count; side++)
        scored |= table->sides[side].score != 0;
    for (int i = 0; (size_t)i < table->sides_count; i++) {
        Side *side = &report->sides[i];
        side->result = table->winner == NOBODY ? RESULT_DRAW
                       : table->winner == i    ? RESULT_WIN
                                               : RESULT_LOSS;
        side->score = (Number){scored, table->sides[i].score};
        side->voluntary_retreat = table->sides[i].voluntary_retreat;
        for (int place = 0; (size_t)place < side->participants_count; place++)
            fill_losses(arena, table, i, place, &side->participants[place]);
    }
}
