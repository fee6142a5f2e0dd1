/* A map campaign of blue, green and red, in a few lines. Write ' for " in its JSON. */
#pragma once

#include "core/map/aftermath.h"
#include "core/map/orders.h"
#include "tests/core/tools.h"

#define UNIT(side, number, type, rest)                                                             \
    "{'side':'" side "','number':" #number ",'type':'" #type "','at':" rest "}"
#define BLUE(number, type, rest) UNIT("blue", number, type, rest)
#define GREEN(number, type, rest) UNIT("green", number, type, rest)
#define RED(number, type, rest) UNIT("red", number, type, rest)
#define ORDER(unit, order, rest) "{'unit':" #unit ",'order':'" #order "'" rest "}"
#define MOVE(unit, to) ORDER(unit, move, ",'path':[" to "]")
#define LODI "'places':[{'name':'Lodi','at':[5,6],'points':3,'holder':'red'}]"

#define assert_unit(side, number, expected) ck_assert_str_eq(unit_is(side, number), expected)
#define assert_told(side, expected) ck_assert_str_eq(told(side), expected)

/* The one that the rest act on. */
extern MapWorld *world;

/* `members` are those of its object. It must have no faults. */
MapLayout *layout_of(const char *members);

/* Makes a new world, in turn 1. */
void lay_out(const char *layout, const char *units);

/* The umpire's ruling with these members. Returns its faults, or else its detail, or "". */
const char *rule(const char *members);

MapOrders orders_of(const char *orders);

/* Resolves the turn, with no orders for green, and stores the world. */
void resolve(const char *blue, const char *red);

/* Writes the world's documents and reads them back, as the server does between requests. */
void store(void);

/* Settles the engagement at this place in the world's list, as a battle that `victor` won. */
void win(size_t engagement, const char *victor);

/* "5N 6W", "5N 6W engaged" or "gone". */
const char *unit_is(const char *side, int number);

/* Each that waits, as "red 1, blue 1 late; ...", its defender's side marked with a star. */
const char *engagements(void);

/* What the side has been told since this was last called for it, with a space between notices. */
const char *told(const char *side);

MapPicture *picture(const char *side);

/* A value as JSON, for `at`. */
json_t *encoded(const Spec *spec, const void *value);
