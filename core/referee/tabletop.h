/* What stands on the table, in terms that suit every game. Anyone who can see the log sees it all.
 */
#pragma once

#include "core/base/spec.h"

enum {
    NOBODY = -1, /* in place of a side, a group or a unit */
    MOST_TABLE_SIDES = 64,
    MOST_TABLE_UNITS = 1000, /* and as many groups */
    MOST_TURNS = 1000,
    MOST_STRENGTH = 100000, /* of a unit */
    MOST_SCORE = 1000000,
};

typedef enum { UNIT_FIGHTING, UNIT_FLED, UNIT_DESTROYED } UnitFate;
extern const char *const unit_fate_names[];

typedef struct {
    int side;
    int place; /* of its player, on that side */
    int group;
    const char *id; /* in its list */
    const char *name;
    const char *profile;
    const char *counted_in; /* such as "stand"; NULL if it has only itself to lose */
    int began;              /* 0 if an earlier battle destroyed it */
    int left;
    UnitFate fate;
    const char *condition; /* in the game's words, such as "Shaken"; or NULL */
} TableUnit;

typedef struct {
    int side;
    const char *name;
    const char *condition;
} TableGroup;

typedef struct {
    int score;
    int lost; /* by a side that has no list */
    bool voluntary_retreat;
    const char *condition;
} TableSide;

/* Units and groups go by their places in these lists, which never change. */
typedef struct {
    int turn;
    TableSide *sides;
    size_t sides_count;
    TableGroup *groups;
    size_t groups_count;
    TableUnit *units;
    size_t units_count;
    bool decided; /* by the rules */
    int winner;   /* if so; NOBODY for a draw */
} Tabletop;

extern const Spec tabletop_spec, table_unit_spec, table_group_spec;

/* One that can be changed without touching the original. */
Tabletop tabletop_copy(Arena *arena, const Tabletop *table);

/* Of the units that are still fighting, and of all of them as they began. */
int side_strength(const Tabletop *table, int side);
int side_began(const Tabletop *table, int side);

/* Of two. */
static inline int opponent_of(int side)
{
    return 1 - side;
}

/* Of two sides. It is decided once either is beaten, and drawn if both are. */
void tabletop_decide(Tabletop *table, bool first_beaten, bool second_beaten);

/* "3 stands", in whatever the unit is counted in. */
const char *strength_words(Arena *arena, const TableUnit *unit, int count);

/* Writes a side, a group or a unit, and NOBODY as null. */
void jw_place(JsonWriter *json, const char *key, int place);
