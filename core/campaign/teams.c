#include "core/campaign/teams.h"

#include <stdlib.h>
#include <string.h>

static const Field team_fields[] = {
    {INT_FIELD(TeamStanding, place), .about = "Shared by teams that are level on points and wins."},
    {TEXT_FIELD(TeamStanding, name)},
    {INT_FIELD(TeamStanding, players)},
    {INT_FIELD(TeamStanding, points)},
    {INT_FIELD(TeamStanding, played)},
    {INT_FIELD(TeamStanding, wins)},
    {INT_FIELD(TeamStanding, draws)},
    {INT_FIELD(TeamStanding, losses)},
};
const Spec team_standing_spec = {SPEC_OF(TeamStanding, "TeamStanding", team_fields), .reply = true};

static int compare_results(const TeamStanding *a, const TeamStanding *b)
{
    return a->points != b->points ? (a->points < b->points) - (a->points > b->points)
                                  : b->wins - a->wins;
}

static int in_table_order(const void *a, const void *b)
{
    int order = compare_results(a, b);
    return order ? order : strcmp(((const TeamStanding *)a)->key, ((const TeamStanding *)b)->key);
}

TeamStanding *team_standings_of(Arena *arena, const Standings *table, size_t *count)
{
    TeamStanding *teams = ARENA_NEW(arena, TeamStanding, table->count);
    *count = 0;
    for (const Standing *row = table->rows; row < table->rows + table->count; row++) {
        if (!row->team)
            continue;
        TeamStanding *team = teams;
        while (team < teams + *count && !text_equal(team->key, row->team_key))
            team++;
        if (team == teams + *count)
            teams[(*count)++] = (TeamStanding){.name = row->team, .key = row->team_key};
        team->players++;
        team->points += row->points;
        team->played += row->played;
        team->wins += row->wins;
        team->draws += row->draws;
        team->losses += row->losses;
    }
    qsort(teams, *count, sizeof *teams, in_table_order);
    for (size_t i = 0; i < *count; i++) {
        bool level = i > 0 && compare_results(&teams[i - 1], &teams[i]) == 0;
        teams[i].place = level ? teams[i - 1].place : (int)i + 1;
        teams[i].sort_key = text_format(arena, "%010d %s", teams[i].place, teams[i].key);
    }
    return teams;
}
