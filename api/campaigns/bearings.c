#include "api/campaigns/bearings.h"

#include "api/campaigns/forces.h"
#include "api/campaigns/guards.h"
#include "api/campaigns/misfits.h"
#include "api/maps/station.h"
#include "core/base/json_reader.h"
#include "core/campaign/teams.h"
#include "core/map/words.h"
#include "core/rulesets/registry.h"
#include "db/map_engagements.h"
#include "db/ratings.h"
#include "db/seasons.h"

/* A battle as it is, and as it would be. */
typedef struct {
    const Report *one, *other;
} Versions;

static bool is_in(Versions battle, const char *player)
{
    return report_side_for(battle.one, player) || report_side_for(battle.other, player);
}

static const char *place_words(Arena *arena, int place, int points)
{
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    int last = place / 10 % 10 == 1 ? 0 : place % 10;
    return text_format(arena, "%d%s, %d point%s", place, endings[last > 3 ? 0 : last], points,
                       text_plural(points));
}

static void add_tables(Request *request, const Campaign *campaign, Versions battle,
                       Figures *figures)
{
    Arena *arena = request->arena;
    Standings table = season_standings(request->db, campaign, NULL);
    for (const Standing *row = table.rows; row < table.rows + table.count; row++)
        figures_add(arena, figures,
                    (Figure){FIGURE_TABLE, text_format(arena, "%s %s", campaign->id, row->player),
                             campaign->name, row->name, place_words(arena, row->place, row->points),
                             is_in(battle, row->player)});
    size_t count;
    const TeamStanding *teams = team_standings_of(arena, &table, &count);
    for (const TeamStanding *row = teams; row < teams + count; row++)
        figures_add(arena, figures,
                    (Figure){FIGURE_TEAM, text_format(arena, "%s %s", campaign->id, row->key),
                             campaign->name, row->name,
                             place_words(arena, row->place, row->points)});
}

/* Who keeps the field, while the turn is open and so the map still follows the battle. */
static void add_field(Request *request, const Campaign *campaign, Figures *figures)
{
    Arena *arena = request->arena;
    Map *map = map_load(request->db, campaign->id);
    Station station = station_at(request, map);
    MapEngagementFilter filter = {.battle = request->subject.id, .turn = map->turn};
    if (!station_filter(&station, &filter.side))
        return;
    MapEngagements found = map_engagements_find(request->db, map, filter, NULL);
    if (!found.count)
        return;
    const MapEngagement *engagement = found.items;
    MapSides kept = map_keeping_sides(engagement);
    const char *value =
        engagement->status == ENGAGEMENT_WAITING
            ? "Still to be fought for"
            : text_format(arena, "Kept by %s",
                          kept.count ? map_sides_words(arena, &kept, NULL) : "nobody");
    figures_add(arena, figures,
                (Figure){FIGURE_FIELD, engagement->id, campaign->name,
                         map_cell_words(arena, &map->layout, engagement->at), value, true});
}

static void add_campaign(Request *request, const char *id, Versions battle, Bearings *bearings)
{
    const Campaign *campaign = clubs_campaign(request, id);
    if (!campaign)
        return;
    add_tables(request, campaign, battle, &bearings->figures);
    if (campaign->kind == CAMPAIGN_MAP)
        add_field(request, campaign, &bearings->figures);
    Misfits of_forces = {0};
    forces_find_bearings(request, campaign, battle.one, battle.other, &bearings->figures,
                         &of_forces);
    Misfits misfits = campaign_misfits_with(request, campaign, of_forces);
    for (size_t i = 0; i < misfits.count; i++)
        misfits_add(request->arena, &bearings->misfits, misfits.items[i]);
}

static void add_ratings(Request *request, const char *game, Versions battle, Figures *figures)
{
    Arena *arena = request->arena;
    size_t count;
    const GameRatings *rated = club_ratings(request->db, request->subject.club, game, NULL, &count);
    if (!count)
        return;
    json_t *names = club_player_names(request->db, request->subject.club);
    for (size_t i = 0; i < rated->ratings.count; i++) {
        const Rating *rating = &rated->ratings.items[i];
        figures_add(
            arena, figures,
            (Figure){FIGURE_RATING, text_format(arena, "%s %s", rating->player, rated->game_key),
                     game_name(rated->game), json_text_at(names, rating->player),
                     text_format(arena, "%.0f", rating->rating), is_in(battle, rating->player)});
    }
}

Bearings bearings_of(Request *request, const Report *one, const Report *other)
{
    Versions battle = {one, other};
    Bearings bearings = {0};
    add_campaign(request, one->campaign, battle, &bearings);
    if (!text_equal(one->campaign, other->campaign))
        add_campaign(request, other->campaign, battle, &bearings);
    add_ratings(request, one->game, battle, &bearings.figures);
    if (!text_equal(game_key(request->arena, one->game), game_key(request->arena, other->game)))
        add_ratings(request, other->game, battle, &bearings.figures);
    return bearings;
}
