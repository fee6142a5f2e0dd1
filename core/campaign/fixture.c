#include "core/campaign/fixture.h"

const char *const outcome_names[] = {"", "bye", "forfeit", "award", "diced", "void", NULL};
const char *const fixture_action_names[] = {"report", "concede", "call_off", "postpone",
                                            "settle", "reopen",  NULL};

static const Error played =
    ERROR_OF(ERROR_CONFLICT, "fixture_played", "A battle has been reported for this fixture.");
static const Error settled = ERROR_OF(ERROR_CONFLICT, "fixture_settled",
                                      "This fixture was settled without a battle. An organiser "
                                      "can reopen it.");
static const Error not_settled =
    ERROR_OF(ERROR_CONFLICT, "fixture_not_settled", "This fixture has no ruling to take back.");
static const Error is_a_bye =
    ERROR_OF(ERROR_CONFLICT, "fixture_is_a_bye", "This is a bye. Change the pairing instead.");
static const Error not_a_challenge = ERROR_OF(ERROR_FORBIDDEN, "needs_organiser",
                                              "Only an organiser can call off a round's fixture.");
static const Error not_your_fixture =
    ERROR_OF(ERROR_FORBIDDEN, "not_your_fixture", "This fixture is between other players.");

bool fixture_has(const Fixture *fixture, const char *player)
{
    return text_equal(fixture->first, player) || text_equal(fixture->second, player);
}

const char *fixture_opponent(const Fixture *fixture, const char *player)
{
    if (!fixture_has(fixture, player))
        return NULL;
    return text_equal(fixture->first, player) ? fixture->second : fixture->first;
}

/* Someone who stands in for another is not there on their own account. */
static const Side *side_of_entrant(const Report *report, const char *player)
{
    const Participant *in_person = report_participant(report, player);
    return in_person && in_person->stands_in_for ? NULL : report_side_for(report, player);
}

bool fixture_fits(const Fixture *fixture, const Report *report)
{
    const Side *first = side_of_entrant(report, fixture->first);
    const Side *second = side_of_entrant(report, fixture->second);
    return first && second && first != second;
}

static const Error *forbids_actor(const Fixture *fixture, Actor actor, const Error *cannot_rule,
                                  FixtureAction action)
{
    bool plays = fixture_has(fixture, actor.player);
    switch (action) {
    case FIXTURE_REPORT:
        return plays || actor.organiser ? NULL : &not_your_fixture;
    case FIXTURE_CONCEDE:
        return plays ? NULL : &not_your_fixture;
    case FIXTURE_CALL_OFF:
        return !plays ? &not_your_fixture : fixture->round ? &not_a_challenge : NULL;
    case FIXTURE_POSTPONE:
        return plays && !fixture->round ? NULL : cannot_rule;
    default:
        return cannot_rule;
    }
}

const Error *fixture_forbids(const Fixture *fixture, Actor actor, const Error *cannot_rule,
                             FixtureAction action)
{
    const Error *error = forbids_actor(fixture, actor, cannot_rule, action);
    if (error)
        return error;
    if (fixture->outcome == OUTCOME_BYE)
        return &is_a_bye;
    if (action == FIXTURE_REOPEN)
        return fixture->outcome ? NULL : &not_settled;
    if (fixture->fought || (action == FIXTURE_REPORT && fixture->battle))
        return &played;
    return fixture->outcome ? &settled : NULL;
}
