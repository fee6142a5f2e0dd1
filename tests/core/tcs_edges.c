#include "tests/core/tools.h"

START_TEST(t7_cargo_with_no_cell_is_in_its_carriers)
{
    json_t *reply = call_tool(
        "tcs", "turn",
        "{'state': {'grid': 'square', 'units': ["
        "{'side': 'blue', 'number': 1, 'type': 'infantry'},"
        "{'side': 'blue', 'number': 2, 'type': 'light_transport', 'at': [4, 7], 'carrying': 1}]}}");
    ck_assert_str_eq(at(reply, "/state/units/0/at"), "[4,7]");
}

START_TEST(t12_even_a_free_rally_point_keeps_off_impassable_ground)
{
    json_t *reply = call_tool(
        "tcs", "turn",
        "{'state': {'grid': 'square', 'options': {'free_rally': true}, 'impassable': [[9, 9]],"
        "'units': [{'side': 'blue', 'number': 1, 'type': 'infantry', 'at': [4, 7], 'deployed': "
        "[[4, 7], [4, 8]]}]},"
        "'orders': [{'side': 'blue', 'unit': 1, 'order': 'rally', 'at': [9, 9]}]}");
    ck_assert_str_eq(at(reply, "/code"), "'illegal_rally_point'");
}

TESTS("tcs edges", t7_cargo_with_no_cell_is_in_its_carriers,
      t12_even_a_free_rally_point_keeps_off_impassable_ground)
