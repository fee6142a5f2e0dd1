/* The sample club's armies and its own catalogue. The starters must have been seeded. */
#pragma once

#include "api/demo/sample.h"

/* Saves the army for an account, and returns its id. */
const char *armoury_issue(Db *db, const char *account, const SampleArmy *sample);

void armoury_add_catalogue(Db *db, const char *club, const SampleCatalogue *sample);
