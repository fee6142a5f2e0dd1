#include "core/rulesets/field_of_battle/deployment.h"

enum {
    ATTACKER_DEPTH = 18,
    DEFENDER_DEPTH = 24,
    FLANK = 18,
    SHORT_TABLE_FLANK = 12,
    FULL_TABLE_LENGTH = 144,
};

const char *const fob_role_names[] = {"attacker", "defender", NULL};

static const Field zone_fields[] = {
    {INT_FIELD(FobZone, depth), .about = "In inches, from the baseline."},
    {INT_FIELD(FobZone, flank), .about = "The gap between the zone and each side of the table."},
    {INT_FIELD(FobZone, rear), .about = "The depth of the rear strip."},
};
const Spec fob_zone_spec = {SPEC_OF(FobZone, "FieldOfBattleZone", zone_fields), .reply = true};

/* A length such as 100.1 has no exact double, and a unit on the zone's far edge is still in it. */
static const double hair = 1e-9;

FobZone fob_zone(FobRole role, double table_length)
{
    bool defends = role == FOB_DEFENDER;
    int depth = defends ? DEFENDER_DEPTH : ATTACKER_DEPTH;
    int flank = defends && table_length < FULL_TABLE_LENGTH ? SHORT_TABLE_FLANK : FLANK;
    return (FobZone){depth, flank, .rear = depth / 3};
}

static bool is_on_table(const FobPlacedDivision *division, size_t index)
{
    return !division->off_table && !division->units[index].unplaced;
}

FobShare fob_units_at_rear(const FobDeployment *deployment)
{
    FobZone zone = fob_zone(deployment->role, deployment->table.length.value);
    FobShare share = {0};
    for (size_t i = 0; i < deployment->divisions_count; i++) {
        const FobPlacedDivision *division = &deployment->divisions[i];
        share.total += (int)division->units_count;
        for (size_t j = 0; j < division->units_count; j++)
            share.count += is_on_table(division, j) && division->units[j].y.value <= zone.rear;
    }
    share.most = share.total / 2;
    return share;
}

int fob_most_off_table(int divisions)
{
    return divisions / 4;
}

FobShare fob_divisions_off_table(const FobDeployment *deployment)
{
    FobShare share = {.total = (int)deployment->divisions_count};
    for (size_t i = 0; i < deployment->divisions_count; i++)
        share.count += deployment->divisions[i].off_table;
    share.most = fob_most_off_table(share.total);
    return share;
}

/* F9. What would bring the unit into its zone, or NULL if it is there. */
static const char *way_into_zone(Arena *arena, const FobDeployment *deployment,
                                 const FobPlacedUnit *unit)
{
    double length = deployment->table.length.value;
    FobZone zone = fob_zone(deployment->role, length);
    if (unit->x.value < zone.flank)
        return text_format(arena, "at least %d inches from the left edge", zone.flank);
    if (unit->x.value > length - zone.flank + hair)
        return text_format(arena, "at least %d inches from the right edge", zone.flank);
    if (unit->y.value < 0 || unit->y.value > zone.depth)
        return text_format(arena, "at most %d inches in from your baseline", zone.depth);
    return NULL;
}

static const char *unit_name(Arena *arena, const FobPlacedDivision *division, size_t division_index,
                             size_t index)
{
    if (division->units[index].name)
        return division->units[index].name;
    if (division->name)
        return text_format(arena, "Unit %zu of %s", index + 1, division->name);
    return text_format(arena, "Unit %zu of division %zu", index + 1, division_index + 1);
}

static void check_zone(Arena *arena, ListCheck *check, const FobDeployment *deployment,
                       size_t index)
{
    const FobPlacedDivision *division = &deployment->divisions[index];
    for (size_t i = 0; i < division->units_count; i++) {
        const char *way = way_into_zone(arena, deployment, &division->units[i]);
        if (way && is_on_table(division, i))
            list_check_add(arena, check, SEVERITY_ERROR, "outside_zone",
                           text_format(arena, "/divisions/%zu/units/%zu", index, i),
                           "%s is outside the zone. Put it %s.",
                           unit_name(arena, division, index, i), way);
    }
}

const ListCheck *fob_check_deployment(Arena *arena, const FobDeployment *deployment)
{
    ListCheck *check = list_check_new(arena);
    for (size_t i = 0; i < deployment->divisions_count; i++)
        check_zone(arena, check, deployment, i);

    FobShare rear = fob_units_at_rear(deployment);
    if (rear.count > rear.most)
        list_check_add(arena, check, SEVERITY_ERROR, "too_many_at_rear", "/divisions",
                       "The rear strip holds %d of %d unit%s, which is over half. Move %d forward.",
                       rear.count, rear.total, text_plural(rear.total), rear.count - rear.most);

    FobShare off = fob_divisions_off_table(deployment);
    if (off.count > off.most)
        list_check_add(arena, check, SEVERITY_ERROR, "too_many_off_table", "/divisions",
                       "With %d of %d division%s off table, that is over a quarter. Bring %d on.",
                       off.count, off.total, text_plural(off.total), off.count - off.most);
    return check;
}
