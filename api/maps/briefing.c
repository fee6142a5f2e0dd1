#include "api/maps/briefing.h"

#include "api/maps/station.h"
#include "core/map/view.h"
#include "db/map_worlds.h"

typedef enum { MAP_SETTING_UP, MAP_PLAYING, MAP_LAST_BATTLES, MAP_OVER } MapStage;
static const char *const stage_names[] = {"setting_up", "playing", "last_battles", "over", NULL};

typedef enum {
    MAY_RUN,
    MAY_DRAW,
    MAY_PLACE,
    MAY_ORDER,
    MAY_PREVIEW,
    MAY_RESOLVE,
    MAY_RULE,
    MAY_NO_MORE
} May;
static const char *const may_names[] = {"run",     "draw",    "place", "order",
                                        "preview", "resolve", "rule",  NULL};

typedef struct {
    const char *name;
    int colour;
    bool ready;
    bool has_orders;
    bool has_orders_given;
    MapCommand *commands;
    size_t commands_count;
} BriefedSide;

typedef struct {
    MapStage stage;
    int turn;
    const char *due_on;
    const char *deadline;
    bool overdue;
    const char *umpire;
    const char *umpire_name;
    bool umpire_sees;
    BriefedSide *sides;
    size_t sides_count;
    MapVictory victory;
    MapPace pace;
    const char **winners;
    size_t winners_count;
    const char *side;
    const char *command;
    bool sees_all;
    May *may;
    size_t may_count;
} Briefing;

static const Field command_fields[] = {
    {ID_FIELD(MapCommand, id)},
    {ID_FIELD(MapCommand, player), .nullable = true,
     .about = "Null while it is vacant. The side's next new player takes it."},
    {TEXT_FIELD(MapCommand, name), .nullable = true},
    {BOOL_FIELD(MapCommand, guest)},
    {BOOL_FIELD(MapCommand, ready)},
    {BOOL_FIELD(MapCommand, had_sight),
     .about = "Its player was an umpire who saw everything, when another side had units or lists."},
    {TEXT_FIELD(MapCommand, last_held_by), .nullable = true,
     .about = "While it is vacant: the name of the player who left it."},
};
static const Spec command_spec = {SPEC_OF(MapCommand, "MapCommand", command_fields), .reply = true};

static const Field side_fields[] = {
    {TEXT_FIELD(BriefedSide, name)},
    {INT_FIELD(BriefedSide, colour), .about = "From 0 to 7."},
    {BOOL_FIELD(BriefedSide, ready)},
    {BOOL_FIELD(BriefedSide, has_orders), GIVEN(BriefedSide, has_orders), .sometimes = true,
     .about = "For this turn. Only for those who see that side."},
    {LIST_FIELD(BriefedSide, commands, MapCommand, &command_spec)},
};
static const Spec side_spec = {SPEC_OF(BriefedSide, "MapSide", side_fields), .reply = true};

static const Field briefing_fields[] = {
    {CHOICE_FIELD(Briefing, stage, stage_names)},
    {INT_FIELD(Briefing, turn), .about = "That is open. After the last, it takes no orders."},
    {DATE_FIELD(Briefing, due_on), .nullable = true},
    {INSTANT_FIELD(Briefing, deadline), .nullable = true},
    {BOOL_FIELD(Briefing, overdue)},
    {ID_FIELD(Briefing, umpire)},
    {TEXT_FIELD(Briefing, umpire_name)},
    {BOOL_FIELD(Briefing, umpire_sees), .about = "If not, nobody sees through the fog."},
    {LIST_FIELD(Briefing, sides, BriefedSide, &side_spec)},
    {OBJECT_FIELD(Briefing, victory, MapVictory, &map_victory_spec)},
    {OBJECT_FIELD(Briefing, pace, MapPace, &map_pace_spec)},
    {TEXTS_FIELD(Briefing, winners), .about = "Once it is over. Several have tied."},
    {TEXT_FIELD(Briefing, side), .nullable = true, .about = "The caller's."},
    {ID_FIELD(Briefing, command), .nullable = true, .about = "The caller's."},
    {BOOL_FIELD(Briefing, sees_all), .about = "The caller does."},
    {CHOICES_FIELD(Briefing, may, may_names),
     .about =
         "What the caller may do now. `run` is to change the sides, umpire and deadline, and "
         "to start. `draw` is to change the layout. `place` is to lay out units before the start."},
};
const Spec briefing_spec = {SPEC_OF(Briefing, "MapBriefing", briefing_fields), .reply = true};

static MapStage stage_of(const Map *map)
{
    return map->campaign->closed ? MAP_OVER
           : !map->started       ? MAP_SETTING_UP
           : forbids_play(map)   ? MAP_LAST_BATTLES
                                 : MAP_PLAYING;
}

static void list_what_they_may_do(Arena *arena, const Station *station, Briefing *briefing)
{
    bool commands = station->seer || station->side, playing = briefing->stage == MAP_PLAYING;
    const bool may[MAY_NO_MORE] = {
        [MAY_RUN] = !forbids_running(station),
        [MAY_DRAW] = !forbids_drawing(station),
        [MAY_PLACE] = commands && briefing->stage == MAP_SETTING_UP,
        [MAY_ORDER] = commands && !forbids_orders(station),
        [MAY_PREVIEW] = playing && station->seer,
        [MAY_RESOLVE] = playing && !forbids_resolving(station),
        [MAY_RULE] = station->map->started && !forbids_ruling(station),
    };
    briefing->may = ARENA_NEW(arena, May, MAY_NO_MORE);
    for (May what = 0; what < MAY_NO_MORE; what++)
        if (may[what])
            briefing->may[briefing->may_count++] = what;
}

static void list_sides(Db *db, const Station *station, Briefing *briefing)
{
    const MapRoster *roster = &station->map->roster;
    MapSides with_orders = map_sides_with_orders(db, station->map);
    briefing->sides = ARENA_NEW(db_arena(db), BriefedSide, roster->count);
    for (const MapSide *side = roster->sides; side < roster->sides + roster->count; side++)
        briefing->sides[briefing->sides_count++] =
            (BriefedSide){side->name,
                          side->colour,
                          map_side_is_ready(side),
                          map_sides_include(&with_orders, side->name),
                          station_sees(station, side->name),
                          side->commands,
                          side->commands_count};
}

Reply reply_briefing(Request *request)
{
    Map *map = map_load(request->db, request->subject.id);
    if (!map)
        return refuse(&not_a_map);
    Station station = station_at(request, map);
    MapSides winners = map_winners(request->db, map);
    Briefing briefing = {
        .stage = stage_of(map),
        .turn = map->turn,
        .umpire = map->umpire,
        .umpire_name = map->umpire_name,
        .umpire_sees = map->umpire_sees,
        .victory = map->layout.victory,
        .pace = map->layout.pace,
        .winners = winners.names,
        .winners_count = winners.count,
        .sees_all = station.sees_all,
    };
    if (briefing.stage <= MAP_PLAYING) {
        briefing.due_on = map->due_on;
        briefing.deadline = map->deadline;
        briefing.overdue = map->overdue;
    }
    if (station.side) {
        briefing.side = station.side->name;
        briefing.command = map_command_of_player(station.side, station.player)->id;
    }
    list_sides(request->db, &station, &briefing);
    list_what_they_may_do(request->arena, &station, &briefing);
    return reply_with(
        (Record){spec_encode(request->arena, &briefing_spec, &briefing), .version = map->version});
}
