/* T23. Which counters are linked by contact, found without trying every pair. */
#pragma once

#include "core/rulesets/tcs/board.h"

/* Each has an item for each of the board's counters. */
typedef struct {
    size_t *parent;
    bool *in_contact;
} MapLinks;

/* Links enemy ground units, scouts aside, that are in each other's control zones. */
MapLinks map_links(const TcsBoard *board);

void map_link(MapLinks *links, size_t a, size_t b);

/* The least counter of those that are linked to this one. */
size_t map_link_root(MapLinks *links, size_t counter);
