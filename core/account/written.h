/* A battle's account, in each of the forms that it is given in. */
#pragma once

#include "core/account/account.h"

extern const Spec account_spec;

/* With every event, or only the highlights. */
const char *account_json(Arena *arena, const Account *account, bool every_event);

/* A line for each event, as the log gives it. */
const char *account_ndjson(Arena *arena, const Account *account);

/* The whole log, for reading. `day` may be NULL. */
const char *account_text(Arena *arena, const Account *account, const char *title, const char *day);
