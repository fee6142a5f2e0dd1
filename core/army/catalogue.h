/* A faction's units and leaders, with their costs, options and limits. One form serves every game:
 * only an entry's `profile` is in the game's own words. */
#pragma once

#include "core/army/list_form.h"

enum { MOST_ENTRIES = 500, MOST_CATEGORY_LIMITS = 100 };

/* How much of something an army may have. Shares are of its points limit. */
typedef struct {
    int least;
    int most;
    bool most_given;
    int least_percent;
    int most_percent;
    bool most_percent_given;
} Quota;

typedef struct {
    const char *name;
    int points;         /* it may be negative */
    bool each;          /* paid for each model */
    const char *choice; /* of the options with the same one, a unit takes at most one */
    json_t *profile;    /* what it changes, or NULL */
} EntryOption;

typedef struct {
    const char *key; /* the same in every version, whatever the name becomes */
    const char *name;
    PartRole role;
    const char *category;
    const char *about;
    json_t *profile; /* values for its PieceForm's traits */
    int points;      /* at the size in its profile */
    int points_each; /* for each model more or fewer */
    int smallest;    /* 0 for the size in its profile, as is `largest` */
    int largest;
    EntryOption *options;
    size_t options_count;
    Quota limit;
    const char *summary; /* its profile in words */
} Entry;

typedef struct {
    const char *category;
    Quota limit;
} CategoryLimit;

typedef struct {
    const char *name;
    const char *ruleset;
    const char *about;
    bool only_these; /* a unit of the player's own is a fault */
    Entry *entries;
    size_t entries_count;
    CategoryLimit *limits;
    size_t limits_count;
} Catalogue;

extern const Spec catalogue_spec;
extern const Spec entry_spec;
extern const Spec category_limit_spec;

/* Checks a decoded catalogue against its rule system, and fills in keys and summaries. Each fault
 * has a pointer, such as /entries/3/profile/will. */
const Error *catalogue_complete(Arena *arena, Catalogue *catalogue);

/* NULL if there is none. */
const Entry *catalogue_entry(const Catalogue *catalogue, const char *key);
const EntryOption *entry_option(const Entry *entry, const char *name);
