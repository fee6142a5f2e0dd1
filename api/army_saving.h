/* From an army as it was sent to a stored revision: its catalogue, its prices, its ids. */
#pragma once

#include "db/armies.h"

/* Prices and checks the army, as that account may, and settles its catalogue's version. */
const Error *army_judge(Db *db, const char *account, Army *army, JudgedArmy *judged);

/* Sets `*id` to the new army's. */
const Error *army_save_new(Db *db, const char *account, Army *army, const char **id);

/* An army that leaves out its catalogue, or its version, keeps the one that it had. */
const Error *army_save(Db *db, const char *account, const char *id, Army *army,
                       const char *sitting);

/* As army_save, but its catalogue is exactly as given. */
const Error *army_save_as_is(Db *db, const char *account, const char *id, Army *army);
