/* A list that was written in BattleScribe or New Recruit, for a game whose rules are not known. */
#pragma once

#include "core/army/sheet.h"

enum {
    LONGEST_ROSTER_GAME = 100,
    LONGEST_ROSTER_TEXT = 20000, /* of a rule or a characteristic */
    MOST_ROSTER_NODES = 10000,
    MOST_ROSTER_DETAILS = 20000, /* rules in a list, and likewise profiles */
    MOST_ROSTER_KEYWORDS = 200,
    MOST_CHARACTERISTICS = 100,
    MOST_COST_TYPES = 100,
    MOST_COST = 1000000000,
    MOST_COUNT = 1000000,
    MOST_FORCE_DEPTH = MOST_SHEET_DEPTH - 1, /* which leaves a level for the units */
};

typedef struct {
    const char *name;
    const char *text;
} NamedText;

typedef struct {
    const char *name;
    const char *type;
    NamedText *characteristics;
    size_t characteristics_count;
} RosterProfile;

typedef enum { KIND_UNSTATED, KIND_UNIT, KIND_MODEL, KIND_UPGRADE } SelectionKind;

extern const char *const selection_kind_names[];

/* A force, a unit in a force, or an option at any depth below that. */
typedef struct RosterNode {
    Part part;
    const char *catalogue; /* of a force */
    SelectionKind kind;
    int count;
    const char *category;
    const char **keywords;
    size_t keywords_count;
    Cost *costs; /* its own, for all `count` of it */
    size_t costs_count;
    int *profiles; /* places in the list's */
    size_t profiles_count;
    int *rules; /* likewise */
    size_t rules_count;
    struct RosterNode *selections;
    size_t selections_count;
    struct RosterNode *forces;
    size_t forces_count;
} RosterNode;

typedef struct {
    const char *game;
    const char *notes;
    Cost *stated_costs;
    size_t stated_costs_count;
    Cost *cost_limits;
    size_t cost_limits_count;
    RosterNode *forces;
    size_t forces_count;
    RosterProfile *profiles;
    size_t profiles_count;
    NamedText *rules;
    size_t rules_count;
} RosterList;

extern const Spec roster_list_spec;
extern const Spec roster_unit_spec;
