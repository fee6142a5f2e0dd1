#include "core/campaign/submission.h"

#include "core/army/judged_army.h"
#include "core/rulesets/registry.h"

#include <string.h>

enum { LEAGUE_FAULTS = 2 };

static const Field fault_fields[] = {
    {TEXT_FIELD(ListFault, key), .about = "Send this to waive it."},
    {TEXT_FIELD(ListFault, code),
     .about = "`wrong_game`, `over_league_limit`, or the code of one of the army's violations."},
    {TEXT_FIELD(ListFault, detail)},
    {PROSE_FIELD(ListFault, waiver), .nullable = true, .about = "Why it was waived, if it was."},
};
const Spec list_fault_spec = {SPEC_OF(ListFault, "ListFault", fault_fields), .reply = true};

static void add_fault(Scrutiny *scrutiny, const Submission *list, ListFault fault)
{
    for (size_t i = 0; i < list->waivers_count; i++)
        if (text_equal(list->waivers[i].fault, fault.key))
            fault.waiver = list->waivers[i].reason;
    scrutiny->accepted &= fault.waiver != NULL;
    scrutiny->faults[scrutiny->faults_count++] = fault;
}

/* A typed or imported list is not held to a rule system, whichever game it names. */
static const char *wrong_game(Arena *arena, const Submission *list, const char *game)
{
    const Ruleset *wanted = ruleset_find(game), *own = ruleset_find(list->ruleset);
    if (wanted && !own)
        return text_format(arena, "This list was not built for %s, so its rules are unchecked.",
                           wanted->name);
    if (!list->game || text_equal(game_key(arena, list->game), game_key(arena, game)))
        return NULL;
    return text_format(arena, "This list is for %s, but the game here is %s.",
                       own ? own->name : list->game, wanted ? wanted->name : game);
}

Scrutiny submission_scrutinise(Arena *arena, const Submission *list, const char *game,
                               int points_limit)
{
    Scrutiny scrutiny = {ARENA_NEW(arena, ListFault, list->violations_count + LEAGUE_FAULTS),
                         .accepted = true};
    const char *detail = wrong_game(arena, list, game);
    if (detail)
        add_fault(&scrutiny, list, (ListFault){"wrong_game", "wrong_game", detail});
    if (points_limit && list->points > points_limit) {
        detail = text_format(arena, "At %s, the army is over the limit of %d.",
                             points_words(arena, list->points), points_limit);
        add_fault(&scrutiny, list, (ListFault){"over_league_limit", "over_league_limit", detail});
    }
    for (size_t i = 0; i < list->violations_count; i++) {
        const Violation *violation = &list->violations[i];
        if (violation->severity == SEVERITY_ERROR)
            add_fault(&scrutiny, list,
                      (ListFault){text_format(arena, "%s.%zu", violation->code, i), violation->code,
                                  violation->detail});
    }
    bool limit_rose = list->points_limit && (!points_limit || points_limit > list->points_limit);
    scrutiny.frozen = scrutiny.accepted && !list->unfrozen && !limit_rose;
    return scrutiny;
}

const Submission *submission_on(const Submission *lists, size_t count, const char *day)
{
    if (!day || strcmp(day, lists->submitted_on) < 0)
        day = lists->submitted_on;
    while (strcmp(lists[count - 1].submitted_on, day) > 0)
        count--;
    return &lists[count - 1];
}

const Submission *submission_of(const Submission *lists, size_t count, const char *army,
                                int revision)
{
    while (count--)
        if (text_equal(lists[count].army, army) && lists[count].revision == revision)
            return &lists[count];
    return NULL;
}
