/* A partial retreat, F13. The rule book says who goes, so the player names them. */
#include "core/rulesets/field_of_battle/referee/plays.h"

typedef struct {
    int *divisions;
    size_t divisions_count;
    int *units;
    size_t units_count;
} Retreat;

static const Field retreat_fields[] = {
    {INTS_FIELD(Retreat, divisions), .max = MOST_TABLE_UNITS, .max_items = MOST_TABLE_UNITS,
     .about = "Those that go whole."},
    {INTS_FIELD(Retreat, units), .max = MOST_TABLE_UNITS, .max_items = MOST_TABLE_UNITS,
     .about = "Any others that go."},
};
const Spec fob_retreat_spec = {SPEC_OF(Retreat, "FieldOfBattleRetreatDetails", retreat_fields)};

const Error *fob_check_retreat(const Play *play)
{
    const Retreat *retreat = play->details;
    if (fob_army(play, play->side)->resolve != FOB_PART_MUST_GO)
        return forbid(play, "no_retreat", NULL,
                      "Only a failed Army Morale Check brings a retreat.");
    if (!retreat->divisions_count && !retreat->units_count)
        return forbid(play, "nobody_retreats", NULL, "Choose at least one division or unit.");
    const Error *error = NULL;
    for (size_t i = 0; i < retreat->divisions_count && !error; i++)
        error = fob_forbid_division(play, "divisions", retreat->divisions[i]);
    for (size_t i = 0; i < retreat->units_count && !error; i++)
        error = forbid_unit(play, "units", retreat->units[i], play->side);
    return error;
}

void fob_apply_retreat(Play *play)
{
    const Retreat *retreat = play->details;
    Tabletop *table = play->table;
    const char *name = play->names[play->side];
    fob_army(play, play->side)->resolve = FOB_STANDING;
    for (int group = 0; (size_t)group < table->groups_count; group++)
        if (fob_among(retreat->divisions, retreat->divisions_count, group))
            tell_notable(play, "%s's %s retreated.", name, table->groups[group].name);
    for (int i = 0; (size_t)i < table->units_count; i++) {
        TableUnit *unit = &table->units[i];
        if (!fob_serves(play, i, play->side))
            continue;
        if (fob_among(retreat->divisions, retreat->divisions_count, unit->group)) {
            unit->fate = UNIT_FLED;
        } else if (fob_among(retreat->units, retreat->units_count, i)) {
            unit->fate = UNIT_FLED;
            tell_notable(play, "%s's %s retreated.", name, unit->name);
        }
    }
}

void fob_offer_retreat(const Play *play, Offers *offers)
{
    const Tabletop *table = play->table;
    int first = 0;
    while ((size_t)first < table->groups_count && !fob_division_serves(play, first, play->side))
        first++;
    if ((size_t)first == table->groups_count)
        return;
    offer(play, offers, "retreat", &(Retreat){&first, 1}, "Say who retreats");

    Question *divisions = ask(offers, ASK_SOME, "divisions", "Whole divisions");
    divisions->open = true;
    for (int group = first; (size_t)group < table->groups_count; group++) {
        if (!fob_division_serves(play, group, play->side))
            continue;
        choice_number(offers, group, table->groups[group].name)->hint =
            table->groups[group].condition;
        divisions->most++;
    }
    Question *units = ask(offers, ASK_SOME, "units", "Single units");
    units->folded = divisions->most > 1;
    for (int unit = 0; (size_t)unit < table->units_count; unit++) {
        if (!fob_serves(play, unit, play->side))
            continue;
        choice_unit(offers, table, unit);
        units->most++;
    }
}
