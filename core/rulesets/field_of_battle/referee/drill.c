/* A unit changing its formation, or rallying from disorder. Both bear on its next melee, F6. */
#include "core/rulesets/field_of_battle/referee/plays.h"

typedef struct {
    int unit;
    bool column;
} FormationChange;

static const Field formation_fields[] = {
    {UNIT_FIELD(FormationChange, unit)},
    {BOOL_FIELD(FormationChange, column)},
};
const Spec fob_formation_spec = {
    SPEC_OF(FormationChange, "FieldOfBattleFormationDetails", formation_fields)};

typedef struct {
    int unit;
} Rally;

static const Field rally_fields[] = {{UNIT_FIELD(Rally, unit)}};
const Spec fob_rally_spec = {SPEC_OF(Rally, "FieldOfBattleRallyDetails", rally_fields)};

static const Error *forbid_drill(const Play *play, int unit)
{
    const Error *error = fob_forbid_play(play);
    return error ? error : fob_forbid_unit(play, "unit", unit, play->side);
}

const Error *fob_check_formation(const Play *play)
{
    const FormationChange *change = play->details;
    const Error *error = forbid_drill(play, change->unit);
    if (error || fob_troops(play, change->unit)->column != change->column)
        return error;
    return forbid(play, "no_change", "column", "%s is %s column already.",
                  fob_unit_name(play, change->unit), change->column ? "in" : "out of");
}

void fob_apply_formation(Play *play)
{
    const FormationChange *change = play->details;
    fob_troops(play, change->unit)->column = change->column;
    tell(play, "%s %s column.", fob_unit_name(play, change->unit),
         change->column ? "formed" : "came out of");
}

const Error *fob_check_rally(const Play *play)
{
    int unit = ((const Rally *)play->details)->unit;
    const Error *error = forbid_drill(play, unit);
    if (error || fob_troops(play, unit)->disordered)
        return error;
    return forbid(play, "not_disordered", "unit", "%s is in good order already.",
                  fob_unit_name(play, unit));
}

void fob_apply_rally(Play *play)
{
    int unit = ((const Rally *)play->details)->unit;
    fob_troops(play, unit)->disordered = false;
    tell(play, "%s rallied.", fob_unit_name(play, unit));
}

void fob_offer_drill(const Play *play, Offers *offers, int unit)
{
    const FobTroops *troops = fob_troops(play, unit);
    if (troops->disordered)
        offer(play, offers, "rally", &(Rally){unit}, "Rallied")->unit = unit;
    offer(play, offers, "formation", &(FormationChange){unit, !troops->column}, "%s column",
          troops->column ? "Leave" : "Form")
        ->unit = unit;
}
