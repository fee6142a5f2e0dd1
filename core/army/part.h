/* What the lists of every game have in common. */
#pragma once

#include "core/base/spec.h"

enum {
    LONGEST_PART_ID = 64,
    LONGEST_PART_NAME = 200,
    LONGEST_PART_NOTES = 2000,
    LONGEST_LIST_NOTES = 10000,
    MOST_LIST_POINTS = 10000000,
    MOST_OPTIONS = 50,
    MOST_POINTS = 100000, /* for one unit or leader */
};

typedef enum { PART_UNIT, PART_LEADER, PART_GROUP } PartRole;

extern const char *const part_role_names[];

/* A unit, a leader, or a group of them. A group comes from no catalogue. */
typedef struct {
    const char *id;
    const char *name;
    const char *notes;
    const char *entry; /* its key in the catalogue, or NULL if it is the player's own */
    const char *entry_name;
    const char **options;
    size_t options_count;
} Part;

typedef struct {
    const char *faction;
    int points_limit; /* 0 for none */
    const char *notes;
} ListHeading;

// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): offsetof takes none around a member
#define INNER_FIELD_(Type, inner, member, kind_) \
    .name = #member, .kind = (kind_), .offset = offsetof(Type, inner.member)
// NOLINTEND(bugprone-macro-parentheses)

/* The fields of a group, whose struct has a Part named `part`. */
#define GROUP_FIELDS(Type) \
    {INNER_FIELD_(Type, part, id, FIELD_TEXT), .max = LONGEST_PART_ID, \
     .about = "The same in every revision. A saved army's parts are given one if they lack it."}, \
    {INNER_FIELD_(Type, part, name, FIELD_TEXT), .max = LONGEST_PART_NAME}, \
    {INNER_FIELD_(Type, part, notes, FIELD_PROSE), .max = LONGEST_PART_NOTES}

/* The same for a unit or a leader, which a catalogue may supply. */
#define PIECE_FIELDS(Type) \
    GROUP_FIELDS(Type), \
    {INNER_FIELD_(Type, part, entry, FIELD_TEXT), .max = LONGEST_PART_NAME, \
     .about = "Its `key` in the army's catalogue, which then sets its numbers and its points."}, \
    {INNER_FIELD_(Type, part, entry_name, FIELD_TEXT), .max = LONGEST_PART_NAME, \
     .about = "Set from the catalogue."}, \
    {INNER_FIELD_(Type, part, options, FIELD_TEXT), .max = LONGEST_PART_NAME, .list = true, \
     .count_offset = offsetof(Type, part.options_count), .max_items = MOST_OPTIONS, \
     .about = "The names of the options that it has taken."}

/* The fields of a list, whose struct has a ListHeading named `heading`. */
#define HEADING_FIELDS(Type) \
    {INNER_FIELD_(Type, heading, faction, FIELD_TEXT), .max = 100}, \
    {INNER_FIELD_(Type, heading, points_limit, FIELD_INT), .max = MOST_LIST_POINTS, \
     .about = "0, or left out, for no limit."}, \
    {INNER_FIELD_(Type, heading, notes, FIELD_PROSE), .max = LONGEST_LIST_NOTES}
// clang-format on
