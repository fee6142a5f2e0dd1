#include "core/rulesets/field_of_battle/field_of_battle.h"

#include "core/rulesets/field_of_battle/army.h"
#include "core/rulesets/field_of_battle/deployment.h"
#include "core/rulesets/field_of_battle/options.h"
#include "core/rulesets/field_of_battle/referee/referee.h"
#include "core/rulesets/field_of_battle/tools.h"

static const RuleTool tools[] = {
    {"check", "Check a Field of Battle list", &fob_check_request_spec, &list_check_spec,
     fob_run_check},
    {"melee", "Work out a Field of Battle melee", &fob_melee_request_spec, &fob_melee_reply_spec,
     fob_run_melee},
    {"melee-grid", "Give the melee odds of every die against every die", &fob_grid_request_spec,
     &fob_grid_reply_spec, fob_run_grid},
    {"deployment", "Check a Field of Battle deployment", &fob_deployment_request_spec,
     &fob_deployment_reply_spec, fob_run_deployment},
    {"morale", "Work out an Army Morale Check", &fob_morale_request_spec, &fob_morale_reply_spec,
     fob_run_morale},
};

static DeploymentZone deployment_zone(bool defending, int table_length)
{
    return fob_zone(defending ? FOB_DEFENDER : FOB_ATTACKER, table_length);
}

const Ruleset field_of_battle = {
    .id = "field-of-battle",
    .name = "Field of Battle",
    .about = "Napoleonic battles, fought with opposed dice that move up and down a ladder.",
    .credit = "A club's campaign rules for Field of Battle, by Brent Oman (Piquet)",
    .version = 1,
    .options_spec = &fob_options_spec,
    .list = &fob_list_form,
    .tools = tools,
    .tools_count = COUNT_OF(tools),
    .referee = &fob_referee,
    .deployment_zone = deployment_zone,
};
