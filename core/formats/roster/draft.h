/* A list while it is being read. XML and JSON both arrive here as the same elements. */
#pragma once

#include "core/formats/roster/details.h"
#include "core/formats/xml.h"

enum { MOST_NODE_DEPTH = 32 };

typedef struct Element Element;

/* A node that has been opened and not yet closed. */
typedef struct {
    RosterNode node;
    bool is_force;
    const char *slot;  /* in old files a force's selections are inside its categories */
    Number old_points; /* and have one cost, which is an attribute */
    struct {
        size_t keywords, costs, profiles, rules, selections, forces;
    } capacity;
} OpenNode;

typedef struct {
    Mender mender;
    const char *name;
    RosterList list;
    Details details;

    OpenNode open[MOST_NODE_DEPTH + 1]; /* the first is the roster itself */
    int depth;
    size_t nodes_count; /* of all depths */
    size_t parts_count; /* forces and their own selections */

    const Element *path[MOST_XML_DEPTH]; /* the open elements, less the plurals around them */
    int path_length;
    int skipping; /* how far into an element that means nothing here */
} Draft;

Draft *draft_new(Arena *arena);

/* Their context is a Draft, whose `list` is whole once the roster has closed. */
extern const XmlHandlers draft_handlers;
