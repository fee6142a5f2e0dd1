/* A partial retreat, F13. The rule book says who goes, so the player names them. */
#include "core/rulesets/field_of_battle/referee/plays.h"

typedef struct {
    int *units;
    size_t units_count;
} Retreat;

static const Field retreat_fields[] = {
    {INTS_FIELD(Retreat, units), .max = MOST_TABLE_UNITS, .max_items = MOST_TABLE_UNITS},
};
const Spec fob_retreat_spec = {SPEC_OF(Retreat, "FieldOfBattleRetreatDetails", retreat_fields)};

const Error *fob_check_retreat(const Play *play)
{
    const Retreat *retreat = play->details;
    if (fob_army(play, play->side)->resolve != FOB_PART_MUST_GO)
        return forbid(play, "no_retreat", NULL,
                      "Only a failed Army Morale Check brings a retreat.");
    if (!retreat->units_count)
        return forbid(play, "nobody_retreats", "units", "Choose at least one unit.");
    const Error *error = NULL;
    for (size_t i = 0; i < retreat->units_count && !error; i++)
        error = forbid_unit(play, "units", retreat->units[i], play->side);
    return error;
}

void fob_apply_retreat(Play *play)
{
    const Retreat *retreat = play->details;
    fob_army(play, play->side)->resolve = FOB_STANDING;
    for (size_t i = 0; i < retreat->units_count; i++) {
        TableUnit *unit = &play->table->units[retreat->units[i]];
        if (unit->fate == UNIT_FIGHTING) /* it may be named twice */
            tell_notable(play, "%s's %s retreated.", play->names[play->side], unit->name);
        unit->fate = UNIT_FLED;
    }
}

void fob_offer_retreat(const Play *play, Offers *offers)
{
    const Tabletop *table = play->table;
    Question *who = NULL;
    for (int unit = 0; (size_t)unit < table->units_count; unit++) {
        if (!fob_serves(play, unit, play->side))
            continue;
        if (!who) {
            offer(play, offers, "retreat", &(Retreat){&unit, 1}, "Retreat");
            who = ask(offers, ASK_SOME, "units", "Units that leave the field");
            who->open = true;
            who->least = 1;
        }
        choice_unit(offers, table, unit);
        who->most++;
    }
}
