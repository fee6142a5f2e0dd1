#include "db/planning.h"

#include "db/query.h"

void planning_choose(Db *db, Planning planning)
{
    QUERY(db, planning_choose,
          .mode = planning == PLAN_ONCE ? "force_generic_plan" : "force_custom_plan");
}
