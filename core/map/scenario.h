/* Campaigns that are ready to play: a map, its terms, and an army for each side. They are the files
 * of core/map/scenarios. */
#pragma once

#include "core/army/army.h"
#include "core/base/embedded.h"
#include "core/map/world.h"

extern const EmbeddedFiles scenario_files;

typedef struct {
    int number;
    const char *type;
    const char *name;
    TcsCell at;
    const char *part; /* the id in its detachment's group that it stands for, or NULL */
    bool preplanned;
} ScenarioCounter;

/* The least that one player is dealt: a division or a brigade. */
typedef struct {
    json_t *commander; /* for a game whose lists have one. They ride with the first counter. */
    json_t *group;
    ScenarioCounter *counters;
    size_t counters_count;
} Detachment;

typedef struct {
    const char *name;
    int colour;
    const char *about;
    const char *starter; /* the file of its catalogue */
    const char *faction;
    TcsCell *mines;
    size_t mines_count;
    Detachment *detachments; /* neighbours on the map are neighbours here */
    size_t detachments_count;
} ScenarioSide;

typedef struct {
    const char *id;
    const char *name;
    const char *about;
    const char *game; /* that its battles must be fought under, or NULL for any */
    const char *briefing;
    const char *victory_conditions;
    const char *ruleset; /* of its lists */
    const char *groups;  /* what those call their detachments */
    int points_limit;
    const char **ground; /* the first sheet's terrain, from its top row down */
    size_t ground_count;
    MapLayout layout;
    ScenarioSide *sides;
    size_t sides_count;
} Scenario;

/* One of scenario_files, with its layout complete. */
const Scenario *scenario_read(Arena *arena, const EmbeddedFile *file);

/* NULL if there is none. Takes NULL. */
const Scenario *scenario_find(Arena *arena, const char *id);

/* Lays out every side's counters and mines, on an empty world that has those sides. */
void scenario_lay_out(MapWorld *world, const Scenario *scenario);

/* The detachments from `first` up to `end`, which one command is dealt. */
typedef struct {
    const Scenario *scenario;
    const ScenarioSide *side;
    size_t first;
    size_t end;
} ScenarioHand;

/* The share of one of so many players. If they outnumber the detachments, the last get none. */
ScenarioHand scenario_hand(const Scenario *scenario, const ScenarioSide *side, size_t player,
                           size_t players);

/* The hand as a list, which names no catalogue yet. */
Army scenario_army(Arena *arena, ScenarioHand hand);

/* Whether the side has counters that stand for its army, and nobody has been dealt any. */
bool scenario_awaits_deal(const MapPicture *picture, const ScenarioSide *side);

/* Makes the hand's counters, of those that are still on the map, formations of that list. */
void scenario_deal_counters(Arena *arena, MapPicture *picture, ScenarioHand hand,
                            const char *command);

/* Undoes that for the whole side. `withdrawn` are the commands that have lost their lists, and then
 * NULL: any other formation of theirs leaves the map. */
void scenario_recall_counters(MapPicture *picture, const ScenarioSide *side,
                              const char *const *withdrawn);
