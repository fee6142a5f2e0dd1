/* Field specs for whatever holds the things of state.h, or adds to them. */
#pragma once

#include "core/rulesets/tcs/state.h"
#include "core/rulesets/tcs/types.h"

/* An order may name too many cells, so that it is the rule that refuses it. */
enum { TCS_MOST_CELLS_NAMED = 100 };

// clang-format off
#define CELL_FIELD(Type, member) PAIR_FIELD(Type, member), .max = TCS_LAST_COORDINATE
#define CELLS_FIELD(Type, member) PAIRS_FIELD(Type, member), .max = TCS_LAST_COORDINATE
#define LABEL_FIELD(Type, member) TEXT_FIELD(Type, member), .max = TCS_LONGEST_LABEL
#define UNIT_NUMBER_FIELD(Type, member) INT_FIELD(Type, member), .max = TCS_LAST_NUMBER

/* For a struct that begins with a TcsUnit. */
#define TCS_UNIT_FIELDS \
    {LABEL_FIELD(TcsUnit, side), .required = true}, \
    {UNIT_NUMBER_FIELD(TcsUnit, number), .required = true, .about = "Unique on its side. Not 999."}, \
    {LABEL_FIELD(TcsUnit, type), .required = true, .about = "Such as `infantry` or `scout`."}, \
    {TEXT_FIELD(TcsUnit, name), .max = 200, .sometimes = true}, \
    {CELL_FIELD(TcsUnit, at), .about = "[north, west]. [0, 0] is the safe zone."}, \
    {CELLS_FIELD(TcsUnit, path), .max_items = TCS_MOST_WAYPOINTS, \
     .about = "The waypoints that it has yet to reach."}, \
    {CELL_FIELD(TcsUnit, target), .sometimes = true, .about = "The cell that it shells."}, \
    {UNIT_NUMBER_FIELD(TcsUnit, carrying), GIVEN(TcsUnit, carrying), .sometimes = true, \
     .about = "The number of its cargo."}, \
    {CELLS_FIELD(TcsUnit, deployed), .max_items = TCS_MOST_DEPLOYED, .sometimes = true}, \
    {CELL_FIELD(TcsUnit, rally), GIVEN(TcsUnit, rally), .sometimes = true, \
     .about = "Where a deployed unit will assemble. Its own cell if left out."}

/* All of a TcsOrder's but its side. */
#define TCS_ORDER_FIELDS \
    {CHOICE_FIELD(TcsOrder, order, tcs_order_names), .required = true}, \
    {UNIT_NUMBER_FIELD(TcsOrder, unit), .about = "For every order but `zone` and `remove_zone`."}, \
    {CELLS_FIELD(TcsOrder, path), .max_items = TCS_MOST_WAYPOINTS, .about = "For `move`."}, \
    {CELL_FIELD(TcsOrder, target), .about = "For `fire`. [0, 0] cancels the mission."}, \
    {UNIT_NUMBER_FIELD(TcsOrder, cargo), .about = "For `pick_up`."}, \
    {CELLS_FIELD(TcsOrder, cells), .max_items = TCS_MOST_CELLS_NAMED, \
     .about = "For `deploy`, which takes at most five."}, \
    {CELL_FIELD(TcsOrder, at), .about = "For `rally` and `clear`."}, \
    {LABEL_FIELD(TcsOrder, name), .about = "For `zone` and `remove_zone`."}, \
    {CHOICE_FIELD(TcsOrder, shape, tcs_shape_names), .about = "For `zone`."}, \
    {CELL_FIELD(TcsOrder, base), .about = "For `zone`."}, \
    {CELL_FIELD(TcsOrder, spot), .about = "For `zone`."}
// clang-format on
