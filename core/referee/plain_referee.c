#include "core/referee/plain_referee.h"

#include "core/referee/next_turn.h"

typedef struct {
    int unit;
    bool unit_given;
    int lost;
} Losses;

static const Field losses_fields[] = {
    {INT_FIELD(Losses, unit), GIVEN(Losses, unit), .max = MOST_TABLE_UNITS,
     .about = "Of any side. Left out, the losses are the player's own, who has no list."},
    {INT_FIELD(Losses, lost), .min = 1, .max = MOST_STRENGTH, .fallback = 1},
};
static const Spec losses_spec = {SPEC_OF(Losses, "LossesDetails", losses_fields)};

static const Error *check_losses(const Play *play)
{
    const Losses *losses = play->details;
    if (!losses->unit_given)
        return side_began(play->table, play->side)
                   ? forbid(play, "no_such_unit", "unit", "Say which unit took the losses.")
                   : NULL;
    const Error *error = forbid_unit(play, "unit", losses->unit, NOBODY);
    return error ? error : forbid_losses(play, "lost", losses->unit, losses->lost);
}

static void apply_losses(Play *play)
{
    const Losses *losses = play->details;
    if (losses->unit_given) {
        take_losses(play, losses->unit, losses->lost);
        return;
    }
    play->table->sides[play->side].lost += losses->lost;
    tell(play, "%s took %d loss%s.", play->names[play->side], losses->lost,
         losses->lost == 1 ? "" : "es");
}

static void settle(Play *play)
{
    for (size_t i = 0; i < play->table->sides_count; i++) {
        TableSide *side = &play->table->sides[i];
        side->condition = side->lost ? text_format(play->arena, "%d lost", side->lost) : NULL;
    }
}

static void legal(const Play *play, Offers *offers)
{
    const Tabletop *table = play->table;
    offer_next_turn(play, offers);
    if (!side_began(table, play->side)) {
        offer(play, offers, "losses", &(Losses){.lost = 1}, "Take losses");
        ask_count(offers, "lost", "Lost", 1, MOST_STRENGTH);
    }
    for (int i = 0; (size_t)i < table->units_count; i++) {
        const TableUnit *unit = &table->units[i];
        if (unit->side != play->side || unit->fate != UNIT_FIGHTING)
            continue;
        offer(play, offers, "losses", &(Losses){i, true, 1},
              unit->counted_in ? "Take losses" : "Destroyed")
            ->unit = i;
        if (unit->counted_in)
            ask_count(offers, "lost", "Lost", 1, unit->left);
    }
}

static void view(const Play *play, Briefing *briefing)
{
    briefing->prompt = play->side == NOBODY ? "The battle is under way."
                                            : "Play on, and note what happens as you go.";
}

static const PlayKind plays[] = {
    {"next_turn", &next_turn_spec, check_next_turn, .apply = apply_next_turn},
    {"losses", &losses_spec, check_losses, .apply = apply_losses},
};

const Referee plain_referee = {
    .settle = settle,
    .legal = legal,
    .view = view,
    .plays = plays,
    .plays_count = COUNT_OF(plays),
};
