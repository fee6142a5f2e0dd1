#include "api/campaigns/pairings.h"

#include "api/campaigns/guards.h"
#include "core/campaign/pairing_change.h"
#include "db/fixtures.h"
#include "db/pairing_field.h"
#include "db/rounds.h"
#include "db/seasons.h"

static const Error too_few = ERROR_OF(ERROR_CONFLICT, "too_few_players",
                                      "A round needs at least two players. Enter them first.");
static const Error has_battles =
    ERROR_OF(ERROR_CONFLICT, "round_has_battles",
             "A battle has been reported in this round. Void it first, or change single pairings.");

static const Error *pair_next_round(Db *db, const Campaign *campaign, PairingField *field,
                                    const char **players)
{
    if (field->contenders_count < 2)
        return &too_few;
    if (field->contenders_count > MOST_ENTRANTS)
        return &league_full;
    Pairing pairing = pair_round(db_arena(db), field);
    for (size_t i = 0; i < pairing.count; i++) {
        IntPair pair = pairing.pairs[i];
        Fixture fixture = {.round = field->round, .first = players[pair.first]};
        if (pair.second == NO_OPPONENT) {
            fixture.outcome = OUTCOME_BYE;
        } else {
            fixture.second = players[pair.second];
            fixture.table = (int)i + 1;
        }
        fixture_add(db, campaign->id, &fixture, campaign->today);
    }
    return NULL;
}

const Error *pairings_start_round(Db *db, const Campaign *campaign)
{
    round_set_started(db, campaign->id, campaign->round + 1, true);
    if (campaign->settings.format == FORMAT_OPEN)
        return NULL;
    Standings table = season_standings(db, campaign, NULL);
    const char **players;
    PairingField field = pairing_field_load(db, campaign, &table, &players);
    return pair_next_round(db, campaign, &field, players);
}

const Error *pairings_cancel_round(const Request *request, const Campaign *campaign)
{
    Db *db = request->db;
    Fixtures round = fixtures_load(db, campaign->id, (FixtureFilter){.round = campaign->round});
    for (const Fixture *fixture = round.items; fixture < round.items + round.count; fixture++) {
        const Error *error = fixture->battle ? &has_battles : NULL;
        if (!error && fixture->outcome) /* its ruling goes with it */
            error = forbids_ruling_between(request, fixture->first, fixture->second);
        if (error)
            return error;
        fixture_delete(db, fixture->id);
    }
    round_set_started(db, campaign->id, campaign->round, false);
    return NULL;
}

const Error *pairings_change(Db *db, const Campaign *campaign, int round, const char *player,
                             const char *opponent, bool *changed)
{
    Fixtures fixtures = fixtures_load(db, campaign->id, (FixtureFilter){.round = round});
    PairingChange change;
    const Error *error = pairing_change(fixtures.items, fixtures.count, player, opponent, &change);
    if (error)
        return error;
    for (size_t i = 0; i < change.removed_count; i++)
        fixture_delete(db, change.removed[i]->id);
    for (size_t i = 0; i < change.added_count; i++) {
        change.added[i].round = round;
        fixture_add(db, campaign->id, &change.added[i], campaign->today);
    }
    *changed = change.added_count > 0;
    return NULL;
}
