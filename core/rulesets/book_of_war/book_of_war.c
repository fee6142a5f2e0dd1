#include "core/rulesets/book_of_war/book_of_war.h"

#include "core/rulesets/book_of_war/breaking.h"
#include "core/rulesets/book_of_war/check.h"
#include "core/rulesets/book_of_war/command.h"
#include "core/rulesets/book_of_war/initiative.h"
#include "core/rulesets/book_of_war/referee/referee.h"

typedef struct {
    BowList list;
} CheckRequest;

static const Field check_fields[] = {
    {OBJECT_FIELD(CheckRequest, list, BowList, &bow_list_spec), .required = true},
};
static const Spec check_spec = {SPEC_OF(CheckRequest, "BookOfWarCheck", check_fields)};

static const Error *run_check(Arena *arena, const Roller *roller, const void *input,
                              const void **output)
{
    (void)roller;
    const CheckRequest *request = input;
    *output = bow_check(arena, &request->list);
    return NULL;
}

static const RuleTool tools[] = {
    {"check", "Check a Book of War list", &check_spec, &list_check_spec, run_check},
    {"initiative", "Roll for the initiative", &bow_initiative_spec, &bow_initiative_reply_spec,
     bow_initiative_run},
    {"command", "Roll a group's order dice", &bow_command_spec, &bow_command_reply_spec,
     bow_command_run},
    {"break", "See whether groups and the army are broken", &bow_break_spec, &bow_break_reply_spec,
     bow_break_run},
};

const Ruleset book_of_war = {
    .id = "book-of-war",
    .name = "Book of War",
    .about = "Fantasy battles, in which groups of units share a pool of order dice.",
    .credit = "Command and Control 0.5, from the blog roughwotr.blogspot.com",
    .version = 1,
    .options_spec = &bow_options_spec,
    .list = &bow_list_form,
    .referee = &bow_referee,
    .tools = tools,
    .tools_count = COUNT_OF(tools),
};
