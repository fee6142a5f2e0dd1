#include "api/campaigns/battle_fixture.h"

#include "api/campaigns/guards.h"
#include "db/campaigns.h"
#include "db/fixtures.h"

void report_take_fixtures_campaign(Request *request, Report *report)
{
    const Fixture *fixture =
        report->fixture && !report->campaign ? fixture_load(request->db, report->fixture) : NULL;
    if (fixture && clubs_campaign(request, fixture->campaign))
        report->campaign = fixture->campaign;
}

/* Whoever may file the report may play its fixture. */
static const Error *forbids_playing(const Fixture *fixture)
{
    return fixture_forbids(fixture, (Actor){fixture->first}, NULL, FIXTURE_REPORT);
}

static const Fixture *hold_in_campaign(Db *db, const char *id, const Report *report)
{
    const Fixture *fixture = fixture_load(db, id);
    return fixture && text_equal(fixture->campaign, report->campaign) ? fixture_hold(db, id) : NULL;
}

static const Error *check_named(Request *request, const Report *report, const char *had)
{
    Error *error = NULL;
    const Fixture *fixture = hold_in_campaign(request->db, report->fixture, report);
    if (!fixture)
        error_add_fault(request->arena, &error, "/fixture",
                        "There is no such fixture. The pairings may have changed.");
    else if (fixture->second && !fixture_fits(fixture, report))
        error_add_fault(
            request->arena, &error, "/fixture",
            "That fixture's two players must be on different sides, or be stood in for.");
    else if (!text_equal(fixture->id, had))
        return forbids_playing(fixture);
    return error;
}

static const char *first_unplayed(Db *db, const Report *report)
{
    if (report->sides_count != 2 || report->sides[0].participants_count != 1 ||
        report->sides[1].participants_count != 1)
        return NULL;
    FixtureFilter wanted = {0, participant_entrant(report->sides[0].participants),
                            participant_entrant(report->sides[1].participants), PROGRESS_WAITING};
    Fixtures found = fixtures_load(db, report->campaign, wanted);
    for (size_t i = 0; i < found.count; i++) {
        const Fixture *fixture = fixture_hold(db, found.items[i].id);
        if (fixture && !forbids_playing(fixture))
            return fixture->id;
    }
    return NULL;
}

const Error *report_find_fixture(Request *request, Report *report, const Battle *battle)
{
    const char *had = battle ? battle->report.fixture : NULL;
    if (report->fixture_given)
        return report->fixture ? check_named(request, report, had) : NULL;
    if (!report->campaign)
        return NULL;

    const Fixture *kept = had ? hold_in_campaign(request->db, had, report) : NULL;
    bool was_extra = battle && !had && text_equal(battle->report.campaign, report->campaign);
    if (kept && fixture_fits(kept, report))
        report->fixture = had;
    else if (!was_extra) /* mending an old game must not use up a later pairing */
        report->fixture = first_unplayed(request->db, report);
    return NULL;
}
