/* An army as its owner writes it: a name, a rule system, and a list in that system's form. */
#pragma once

#include "core/army/catalogue.h"

enum {
    LONGEST_ARMY_NAME = 200,
    MOST_PARTS = 2500,      /* groups, leaders and units together */
    LARGEST_LIST = 1 << 20, /* bytes of JSON, once it is priced and has its ids */
    MOST_LIST_CONTAINERS =
        20000, /* JSON objects and arrays, so that a request has room for two lists */
};

typedef struct {
    const char *name;
    const char *ruleset;
    json_t *list;
    const char *catalogue; /* its id, or NULL */
    int catalogue_version;
    bool catalogue_given; /* even if it was as null */
} Army;

extern const Spec army_spec;

/* What a list is made ready with. Any of them may be NULL. */
typedef struct {
    const Catalogue *catalogue; /* the version that the army names */
    const char *id_stem;        /* for a list that is to be saved, and unlike any before it */
    const char *earlier_list;   /* the JSON of its last revision, in the same rule system */
} Muster;

/* Prices the list and gives its parts ids, in place, and then checks it. Breaking a rule is no
 * error, and shows in `*check`; an unknown system or a list of the wrong form is one. */
const Error *army_muster(Arena *arena, const Army *army, const Muster *muster,
                         const ListCheck **check);

/* The sheet of a list that army_muster has passed. */
const Sheet *army_sheet(Arena *arena, const Army *army);
