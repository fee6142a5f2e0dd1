#include "core/formats/roster/details.h"

#include "core/base/json_reader.h"
#include "core/formats/roster/refusals.h"
#include "core/formats/roster/roster.h"

#include <string.h>

void details_start(Arena *arena, Details *details, RosterList *list)
{
    *details = (Details){arena, list, .places = json_new_object(arena), .key = {.arena = arena}};
}

/* No text that has been mended holds a tab. */
static void add_to_key(Details *details, const char *first, const char *second)
{
    buffer_add_text(&details->key, first ? first : "");
    buffer_add_char(&details->key, '\t');
    buffer_add_text(&details->key, second ? second : "");
    buffer_add_char(&details->key, '\t');
}

/* Where the one with this key is. One that is new is given the place `next`. */
static const Error *find_place(Details *details, size_t next, int *place)
{
    const Buffer *key = &details->key;
    json_t *known = json_object_get(details->places, key->bytes);
    *place = known ? (int)json_number_value(known) : (int)next;
    if (known)
        return NULL;
    details->size += key->length + 1;
    if (next == MOST_ROSTER_DETAILS || details->size > LARGEST_ROSTER_LIST)
        return &roster_too_large;
    json_put_number(details->arena, details->places, key->bytes, *place);
    return NULL;
}

const Error *details_keep_profile(Details *details, int *place)
{
    RosterList *list = details->list;
    RosterProfile profile = details->profile;
    size_t count = profile.characteristics_count;
    buffer_clear(&details->key);
    add_to_key(details, profile.name, profile.type);
    for (size_t i = 0; i < count; i++)
        add_to_key(details, details->characteristics[i].name, details->characteristics[i].text);
    const Error *error = find_place(details, list->profiles_count, place);
    if (error || (size_t)*place < list->profiles_count)
        return error;

    profile.characteristics = ARENA_COPY(details->arena, details->characteristics, count);
    list->profiles = arena_grow(details->arena, list->profiles, list->profiles_count,
                                &details->profiles_capacity, sizeof profile);
    list->profiles[list->profiles_count++] = profile;
    return NULL;
}

const Error *details_keep_rule(Details *details, int *place)
{
    RosterList *list = details->list;
    buffer_clear(&details->key);
    buffer_add_char(&details->key, '\n'); /* which no profile's name starts with */
    add_to_key(details, details->text.name, details->text.text);
    const Error *error = find_place(details, list->rules_count, place);
    if (error || (size_t)*place < list->rules_count)
        return error;

    list->rules = arena_grow(details->arena, list->rules, list->rules_count,
                             &details->rules_capacity, sizeof details->text);
    list->rules[list->rules_count++] = details->text;
    return NULL;
}

typedef struct {
    int *ranks; /* for each old place, one more than its new place, or 0 until it is met */
    int met;
} Order;

static void renumber(Order *order, int *places, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        int *rank = &order->ranks[places[i]];
        if (!*rank)
            *rank = ++order->met;
        places[i] = *rank - 1;
    }
}

static void renumber_nodes(RosterNode *nodes, size_t count, Order *profiles, Order *rules)
{
    for (size_t i = 0; i < count; i++) {
        RosterNode *node = &nodes[i];
        renumber(profiles, node->profiles, node->profiles_count);
        renumber(rules, node->rules, node->rules_count);
        renumber_nodes(node->selections, node->selections_count, profiles, rules);
        renumber_nodes(node->forces, node->forces_count, profiles, rules);
    }
}

/* Each item has been met, since each was kept for a node. */
static void *in_order(Arena *arena, const Order *order, const void *items, size_t size)
{
    char *ordered = arena_array(arena, (size_t)order->met, size);
    for (size_t i = 0; i < (size_t)order->met; i++)
        memcpy(ordered + (size_t)(order->ranks[i] - 1) * size, (const char *)items + i * size,
               size);
    return ordered;
}

void details_put_in_order(Details *details)
{
    Arena *arena = details->arena;
    RosterList *list = details->list;
    Order profiles = {ARENA_NEW(arena, int, list->profiles_count)};
    Order rules = {ARENA_NEW(arena, int, list->rules_count)};
    renumber_nodes(list->forces, list->forces_count, &profiles, &rules);
    list->profiles = in_order(arena, &profiles, list->profiles, sizeof *list->profiles);
    list->rules = in_order(arena, &rules, list->rules, sizeof *list->rules);
}
