/* The profiles and rules of a list that is being read. A roster repeats them under every unit, and
 * the list keeps each once. */
#pragma once

#include "core/formats/roster/mend.h"
#include "core/rulesets/roster/list.h"

typedef struct {
    Arena *arena;
    RosterList *list;
    size_t profiles_capacity;
    size_t rules_capacity;

    /* What is being read. */
    RosterProfile profile;
    NamedText characteristics[MOST_CHARACTERISTICS];
    NamedText text; /* a rule or a characteristic */

    json_t *places; /* a hash table, from each one's whole text to its place in the list */
    Buffer key;
    size_t size; /* of all those texts */
} Details;

void details_start(Arena *arena, Details *details, RosterList *list);

/* Each puts the one that has been read in the list, unless it is there, and gives its place.
 * Refuses if the list has grown too large. */
const Error *details_keep_profile(Details *details, int *place);
const Error *details_keep_rule(Details *details, int *place);

/* Once the list is whole, numbers them in the order that its forces and selections use them. So the
 * order of a file's keys makes no difference to the list. */
void details_put_in_order(Details *details);
