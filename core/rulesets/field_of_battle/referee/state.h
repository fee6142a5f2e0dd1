/* What the referee knows of a battle, beyond the tabletop. Private to this folder. */
#pragma once

#include "core/referee/referee.h"
#include "core/rulesets/field_of_battle/deployment.h"
#include "core/rulesets/field_of_battle/list.h"
#include "core/rulesets/field_of_battle/melee.h"

/* In inches. */
enum {
    FOB_SHORTEST_TABLE = 48,
    FOB_LONGEST_TABLE = 480,
    FOB_SHALLOWEST_TABLE = 42, /* where the two zones meet */
    FOB_DEEPEST_TABLE = 144,
};

typedef struct {
    int attacker; /* a side */
    int length;
    int depth;
} FobScenario;

/* A unit as it now stands. */
typedef struct {
    FobUnitType type;
    int combat; /* rungs, after its downgrades */
    int defence;
    int morale_per_stand;
    int paid_to; /* its greatest strength since the army's morale points were last given */
    bool column;
    bool disordered;
} FobTroops;

/* Where a unit was deployed, measured as its own army sees the table. */
typedef struct {
    int unit;
    int x;
    int y;
} FobSpot;

typedef struct {
    FobSpot *units;
    size_t units_count;
    int *off_table; /* groups */
    size_t off_table_count;
} FobLayout;

typedef enum { FOB_STANDING, FOB_PART_MUST_GO, FOB_QUIT_THE_FIELD } FobResolve;

typedef struct {
    bool deployed;
    FobLayout layout; /* a division leaves `off_table` when it arrives */
    int leadership;   /* a rung, or FOB_NO_DIE */
    int morale_given; /* at the start, or by a ruling */
    int morale_points;
    FobResolve resolve;
} FobArmy;

/* The latest melee. */
typedef struct {
    int attacker; /* units, or NOBODY before the first */
    int defender;
    int loser; /* NOBODY for a tie */
    int margin;
    bool unsettled; /* its losses are still to be entered */
} FobClash;

typedef struct {
    FobScenario scenario;
    FobArmy *armies;
    size_t armies_count;
    FobTroops *troops; /* one for each unit on the tabletop */
    size_t troops_count;
    FobClash clash;
} FobBattle;

extern const Spec fob_scenario_spec, fob_layout_spec, fob_battle_spec;

static inline FobBattle *fob_battle(const Play *play)
{
    return play->state;
}

static inline FobArmy *fob_army(const Play *play, int side)
{
    return &fob_battle(play)->armies[side];
}

static inline FobTroops *fob_troops(const Play *play, int unit)
{
    return &fob_battle(play)->troops[unit];
}

static inline const char *fob_unit_name(const Play *play, int unit)
{
    return play->table->units[unit].name;
}

FobRole fob_role_of(const Play *play, int side);
FobZone fob_zone_of(const Play *play, int side);
bool fob_is_deploying(const Play *play);

bool fob_among(const int *items, size_t count, int item);

/* Whether the unit is the side's and still in the battle, on the table or off it. */
bool fob_serves(const Play *play, int unit, int side);
bool fob_division_serves(const Play *play, int group, int side);

bool fob_is_off_table(const Play *play, int group);
bool fob_is_in_the_field(const Play *play, int unit, int side);

/* The side's first unit that is, or NOBODY. */
int fob_first_in_the_field(const Play *play, int side);

/* Why play cannot go on: an army has to deploy, a melee's losses are due, or a retreat is. */
const Error *fob_forbid_play(const Play *play);

/* As forbid_unit, and it also refuses one that is off table. */
const Error *fob_forbid_unit(const Play *play, const char *field, int unit, int side);
const Error *fob_forbid_division(const Play *play, const char *field, int group);
