/* Overruling PostgreSQL's choice of whether to keep a statement's plan. Private to db/. */
#pragma once

#include "db/db.h"

typedef enum { PLAN_ONCE, PLAN_EACH_TIME } Planning;

/* Holds until the transaction ends. */
void planning_choose(Db *db, Planning planning);
