#include "core/battle/import/leagues.h"

#include "core/base/text_map.h"
#include "core/rulesets/registry.h"

/* What was found for one pair of a campaign's name and a game. */
typedef struct {
    const League *league;
} Place;

static bool plays(Arena *arena, const League *league, const char *game)
{
    return text_equal(game_key(arena, league->game), game_key(arena, game));
}

static const League *find_league(Arena *arena, Leagues leagues, const SheetBattle *battle)
{
    const char *game = battle->report.game;
    if (!battle->campaign)
        return plays(arena, leagues.fallback, game) ? leagues.fallback : NULL;
    const char *key = text_key(arena, battle->campaign);
    for (const League *league = leagues.items; league < leagues.items + leagues.count; league++)
        if (text_equal(key, text_key(arena, league->name)) && plays(arena, league, game))
            return league;
    return NULL;
}

void leagues_place(Arena *arena, Leagues leagues, BattleSheet *sheet, Error **warnings,
                   Error **error)
{
    TextMap places = {.arena = arena};
    for (size_t i = 0; i < sheet->battles_count; i++) {
        SheetBattle *battle = &sheet->battles[i];
        if (!battle->campaign && !leagues.fallback)
            continue;
        const char *name = battle->campaign ? text_key(arena, battle->campaign) : "";
        const char *key = text_format(arena, "%s\n%s", name, battle->report.game);
        Place *place = text_map_get(&places, key);
        bool first = !place;
        if (first) {
            place = ARENA_NEW(arena, Place, 1);
            place->league = find_league(arena, leagues, battle);
            text_map_put(&places, key, place);
        }

        if (place->league)
            battle->report.campaign = place->league->id;
        else if (!battle->campaign)
            error_add_line_fault(arena, error, battle->line, "The battles of %s are games of %s.",
                                 leagues.fallback->name, game_name(leagues.fallback->game));
        else if (first)
            error_add_line_fault(arena, warnings, battle->line,
                                 "The club has no open %s league called %s, so those battles count "
                                 "for no league.",
                                 game_name(battle->report.game), battle->campaign);
    }
}
