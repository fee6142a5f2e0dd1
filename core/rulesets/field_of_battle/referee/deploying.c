/* Putting an army on the table, F9 to F11. */
#include "core/rulesets/field_of_battle/referee/plays.h"

typedef struct {
    FobLayout layout;
} Deploy;

static const Field deploy_fields[] = {
    {OBJECT_FIELD(Deploy, layout, FobLayout, &fob_layout_spec), .required = true},
};
const Spec fob_deploy_spec = {SPEC_OF(Deploy, "FieldOfBattleDeployDetails", deploy_fields)};

static const FobLayout *layout_sent(const Play *play)
{
    return &((const Deploy *)play->details)->layout;
}

static bool keeps_off(const FobLayout *layout, int group)
{
    return fob_among(layout->off_table, layout->off_table_count, group);
}

/* The first that the layout gives the unit, or NULL. */
static const FobSpot *spot_of(const FobLayout *layout, int unit)
{
    for (size_t i = 0; i < layout->units_count; i++)
        if (layout->units[i].unit == unit)
            return &layout->units[i];
    return NULL;
}

static const Error *forbid_spot(const Play *play, const FobLayout *layout, size_t index)
{
    const FobScenario *scenario = &fob_battle(play)->scenario;
    const FobSpot *spot = &layout->units[index];
    const char *field = text_format(play->arena, "layout/units/%zu", index);
    const Error *error = forbid_unit(play, field, spot->unit, play->side);
    if (error)
        return error;
    const char *name = fob_unit_name(play, spot->unit);
    if (spot_of(layout, spot->unit) != spot)
        return forbid(play, "placed_twice", field, "%s can stand in only one place.", name);
    if (spot->x > scenario->length || spot->y > scenario->depth)
        return forbid(play, "beyond_the_table", field, "%s is past the table's edge.", name);
    return NULL;
}

const Error *fob_check_free_deploy(const Play *play)
{
    const FobLayout *layout = layout_sent(play);
    const Error *error = NULL;
    if (!fob_is_deploying(play))
        return forbid(play, "deployed_already", NULL, "Both armies have deployed.");
    for (size_t i = 0; i < layout->off_table_count && !error; i++)
        error = fob_forbid_division(play, "layout/off_table", layout->off_table[i]);
    for (size_t i = 0; i < layout->units_count && !error; i++)
        error = forbid_spot(play, layout, i);
    for (int unit = 0; (size_t)unit < play->table->units_count && !error; unit++)
        if (fob_serves(play, unit, play->side) && !spot_of(layout, unit) &&
            !keeps_off(layout, play->table->units[unit].group))
            error = forbid(play, "unplaced", "layout/units", "%s is still to be put on the table.",
                           fob_unit_name(play, unit));
    return error;
}

/* A layout in the terms that the rules take it in. */
typedef struct {
    FobDeployment deployment;
    const char **pointers; /* to each spot, as the rules' violations name it; it ends with NULL */
} Plan;

static void plan_division(const Play *play, const FobLayout *layout, int group, Plan *plan)
{
    const Tabletop *table = play->table;
    size_t index = plan->deployment.divisions_count++, capacity = 0;
    FobPlacedDivision *division = &plan->deployment.divisions[index];
    division->off_table = keeps_off(layout, group);
    for (int unit = 0; (size_t)unit < table->units_count; unit++) {
        if (table->units[unit].group != group || !fob_serves(play, unit, play->side))
            continue;
        FobPlacedUnit placed = {fob_unit_name(play, unit)};
        const FobSpot *spot = spot_of(layout, unit);
        if (spot) {
            placed.x = (Number){true, spot->x};
            placed.y = (Number){true, spot->y};
            plan->pointers[spot - layout->units] =
                text_format(play->arena, "/divisions/%zu/units/%zu", index, division->units_count);
        }
        division->units = arena_grow(play->arena, division->units, division->units_count, &capacity,
                                     sizeof placed);
        division->units[division->units_count++] = placed;
    }
}

/* Units and divisions that are out of the battle count towards neither share. */
static Plan plan_of(const Play *play, const FobLayout *layout)
{
    Plan plan = {
        {.table.length = {true, fob_battle(play)->scenario.length},
         .role = fob_role_of(play, play->side),
         .divisions = ARENA_NEW(play->arena, FobPlacedDivision, play->table->groups_count)},
        ARENA_NEW(play->arena, const char *, layout->units_count + 1),
    };
    for (int group = 0; (size_t)group < play->table->groups_count; group++)
        if (fob_division_serves(play, group, play->side))
            plan_division(play, layout, group, &plan);
    return plan;
}

/* It has the first violation's code, and a fault for each, so that a page can mark them all. */
const Error *fob_check_deploy(const Play *play)
{
    const Error *malformed = fob_check_free_deploy(play);
    if (malformed)
        return malformed;
    Plan plan = plan_of(play, layout_sent(play));
    const ListCheck *check = fob_check_deployment(play->arena, &plan.deployment);
    if (check->legal)
        return NULL;
    const Violation *first = check->violations;
    Error *error = error_new(play->arena, ERROR_INVALID, first->code, "%s", first->detail);
    for (const Violation *each = first; each < first + check->violations_count; each++) {
        int spot = text_index(each->pointer, plan.pointers);
        error_add_fault(play->arena, &error,
                        spot < 0 ? "/details/layout"
                                 : text_format(play->arena, "/details/layout/units/%d", spot),
                        "%s", each->detail);
    }
    return error;
}

void fob_explain_deploy(const Play *play, Stakes *stakes)
{
    Plan plan = plan_of(play, layout_sent(play));
    FobShare rear = fob_units_at_rear(&plan.deployment);
    FobShare off = fob_divisions_off_table(&plan.deployment);
    explain(play->arena, &stakes->explanation, "In the rear strip: %d unit%s, of %d allowed",
            rear.count, text_plural(rear.count), rear.most);
    explain(play->arena, &stakes->explanation, "Off table: %d division%s, of %d allowed", off.count,
            text_plural(off.count), off.most);
}

void fob_apply_deploy(Play *play)
{
    const Tabletop *table = play->table;
    const FobLayout *sent = layout_sent(play);
    FobArmy *army = fob_army(play, play->side);
    tell(play, "%s %s to %s.", play->names[play->side], army->deployed ? "redeployed" : "deployed",
         fob_role_of(play, play->side) == FOB_ATTACKER ? "attack" : "defend");

    FobLayout kept = {.units = ARENA_NEW(play->arena, FobSpot, sent->units_count),
                      .off_table = ARENA_NEW(play->arena, int, sent->off_table_count)};
    for (size_t i = 0; i < sent->units_count; i++)
        if (!keeps_off(sent, table->units[sent->units[i].unit].group))
            kept.units[kept.units_count++] = sent->units[i];
    for (int group = 0; (size_t)group < table->groups_count; group++) {
        if (!keeps_off(sent, group))
            continue;
        kept.off_table[kept.off_table_count++] = group;
        tell(play, "%s waited off table.", table->groups[group].name);
    }
    army->layout = kept;
    army->deployed = true;
    if (!fob_is_deploying(play))
        tell_notable(play, "Turn %d began.", table->turn);
}

/* In inches. A counter on a phone's drawing covers about this much. */
enum { FRONTAGE = 12, FRONT_GAP = 2, MOST_LINES = 2 };

/* Every unit, in one or two lines across the zone and ahead of the rear strip. */
static FobLayout battle_line(const Play *play)
{
    FobLayout layout = {ARENA_NEW(play->arena, FobSpot, play->table->units_count)};
    for (int unit = 0; (size_t)unit < play->table->units_count; unit++)
        if (fob_serves(play, unit, play->side))
            layout.units[layout.units_count++].unit = unit;

    FobZone zone = fob_zone_of(play, play->side);
    int count = (int)layout.units_count;
    int width = fob_battle(play)->scenario.length - 2 * zone.flank;
    int lines = count * FRONTAGE > width ? MOST_LINES : 1;
    int files = (count + lines - 1) / lines;
    for (int i = 0; i < count; i++) {
        layout.units[i].x = zone.flank + width * (2 * (i / lines) + 1) / (2 * files);
        layout.units[i].y = i % lines ? zone.rear + FRONT_GAP : zone.depth - FRONT_GAP;
    }
    return layout;
}

static void ask_layout(const Play *play, Offers *offers, int most_off_table)
{
    ask(offers, ASK_WIDGET, "layout", "Where your units stand")->widget = "deployment";
    if (!most_off_table)
        return;
    ask(offers, ASK_SOME, "layout/off_table", "Divisions that start off table")->most =
        most_off_table;
    for (int group = 0; (size_t)group < play->table->groups_count; group++)
        if (fob_division_serves(play, group, play->side))
            choice_number(offers, group, play->table->groups[group].name);
}

/* The army's own layout if it has deployed and that is still legal, or else a fresh one. */
static Deploy likeliest_layout(const Play *play)
{
    Deploy again = {fob_army(play, play->side)->layout};
    Play trial = *play;
    trial.details = &again;
    bool stands = fob_army(play, play->side)->deployed && !fob_check_deploy(&trial);
    return stands ? again : (Deploy){battle_line(play)};
}

void fob_offer_deployments(const Play *play, Offers *offers)
{
    bool deployed = fob_army(play, play->side)->deployed;
    Deploy deploy = likeliest_layout(play);
    Plan plan = plan_of(play, &deploy.layout);
    FobShare divisions = fob_divisions_off_table(&plan.deployment);

    offer(play, offers, "deploy", &deploy, deployed ? "Deploy again" : "Deploy")->prominence =
        deployed ? OFFER_OTHER : OFFER_MAIN;
    ask_layout(play, offers, divisions.most);
    offer(play, offers, "overrule_deployment", &deploy, "Deploy outside the rules")->hint =
        "For a scenario with its own set-up. Zones and shares are not checked.";
    ask_layout(play, offers, divisions.total);
}
