/* Calling a rule tool as the API does, from JSON to JSON. Write ' for " in requests and replies. */
#pragma once

#include "tests/core/shorthand.h"

/* The reply, or for a refusal {"code", "detail", "pointer"}. `roll_for_me` gives 1, 2, 3 and so
 * on, going round each die's faces. */
json_t *call_tool(const char *ruleset, const char *name, const char *request);

const char *refusal_json(const Error *error);

/* The value at a JSON pointer, as JSON with ' for ". "missing" if there is none. */
const char *at(json_t *reply, const char *pointer);

/* The value of the named fact of the sheet, or the line, at a pointer. "missing" if it has none. */
const char *fact(json_t *reply, const char *pointer, const char *name);

/* The exact chances of the list or object at a pointer, with a space between them. */
const char *chances_at(json_t *reply, const char *pointer);

/* Fails unless the exact chances of the list or object at a pointer add up to 1. */
void assert_chances_sum_to_one(json_t *reply, const char *pointer);
