/* M15. The players roll for it with their own dice (M16). */
#include "core/rulesets/macduff/referee/plays.h"

typedef struct {
    int unit;
    int regained;
} Rally;

static const Field rally_fields[] = {
    {UNIT_FIELD(Rally, unit)},
    {INT_FIELD(Rally, regained), .max = MOST_STRENGTH, .about = "Figures, or guns."},
};
const Spec mac_rally_spec = {SPEC_OF(Rally, "MacDuffRallyDetails", rally_fields)};

static const Error *forbid_rally(const Play *play, const Rally *rally)
{
    const Error *error = mac_forbid_acting(play, "unit", rally->unit);
    if (!error)
        error = mac_forbid_engaged(play, "unit", rally->unit);
    if (error)
        return error;
    const TableUnit *unit = &play->table->units[rally->unit];
    const MacDeeds *deeds = &mac_troops(play, rally->unit)->deeds;
    if (deeds->rallied)
        return forbid(play, "has_rallied", "unit", "%s has rallied this turn.", unit->name);
    if (deeds->moved)
        return forbid(play, "has_moved", "unit", "%s has moved, so it cannot rally this turn.",
                      unit->name);
    if (unit->left == unit->began)
        return forbid(play, "over_strength", "unit", "%s is at full strength.", unit->name);
    if (unit->left + rally->regained > unit->began)
        return forbid(play, "over_strength", "regained", "%s has lost only %s.", unit->name,
                      strength_words(play->arena, unit, unit->began - unit->left));
    return NULL;
}

const Error *mac_check_rally(const Play *play)
{
    return forbid_rally(play, play->details);
}

void mac_apply_rally(Play *play)
{
    const Rally *rally = play->details;
    TableUnit *unit = &play->table->units[rally->unit];
    bool was_shaken = mac_is_shaken(play, rally->unit);
    unit->left += rally->regained;
    mac_troops(play, rally->unit)->deeds.rallied = true;
    if (rally->regained)
        tell(play, "%s rallied, and regained %s.", unit->name,
             strength_words(play->arena, unit, rally->regained));
    else
        tell(play, "%s rallied, but regained nothing.", unit->name);
    if (was_shaken && !mac_is_shaken(play, rally->unit))
        tell_notable(play, "That steadied %s.", unit->name);
}

void mac_offer_rally(const Play *play, Offers *offers, int unit)
{
    if (forbid_rally(play, &(Rally){unit}))
        return;
    const TableUnit *troops = &play->table->units[unit];
    Offer *rally = offer(play, offers, "rally", &(Rally){unit}, "Rally");
    rally->unit = unit;
    rally->hint = "Roll with your own dice. A unit that rallies cannot move this turn.";
    ask_count(offers, "regained", "Regained", 0, troops->began - troops->left);
}
