#include "db/likeness.h"
#include "api/http/request.h"
#include "api/routes/battle_shapes.h"
#include "api/routes/shapes.h"
#include "api/routes/table.h"
#include "core/battle/likeness.h"
#include "db/battle_views.h"
#include "db/battles.h"
#include "db/clubs.h"

static const Field match_fields[] = {
    {SHOWN("battle", FIELD_OBJECT), .spec = &battle_spec},
    {SHOWN("own", FIELD_BOOL), .about = "You reported it yourself."},
    {SHOWN("agrees", FIELD_BOOL),
     .about = "It has the same sides and results, and no score that differs."},
    {SHOWN("answer", FIELD_CHOICE), .choices = battle_action_names, .nullable = true,
     .about = "What to do to it if it is the same game: confirm, dispute, or correct one that has "
              "no result. Null if there is nothing that you need do, or may."},
};
static const Spec match_spec = {REPLY_SPEC("BattleMatch", match_fields)};

static const Field matches_fields[] = {
    {SHOWN("matches", FIELD_OBJECT), .spec = &match_spec, .list = true,
     .about = "At most five, likeliest first."},
};
static const Spec matches_spec = {REPLY_SPEC("BattleMatches", matches_fields)};

static void write_match(Request *request, JsonWriter *json, const char *id)
{
    const Report *report = request->body;
    Actor actor = request->subject.actor;
    Battle battle = battle_load(request->db, id);
    BattleAction action;
    bool answerable = likeness_answer(&battle, report, actor, &action);
    jw_object(json, NULL);
    jw_raw(json, "battle", battle_get(request->db, request->caller.viewer, id).json);
    jw_bool(json, "own", text_equal(battle.history[0].player, actor.player));
    jw_bool(json, "agrees", reports_agree(report, &battle.report));
    jw_text(json, "answer", answerable ? battle_action_names[action] : NULL);
    jw_end_object(json);
}

static Reply find_matches(Request *request)
{
    const char *club = request->subject.id;
    Report dated = *(const Report *)request->body;
    Error *error = NULL;
    report_validate(request->arena, &dated, &error);
    if (error)
        return refuse(error);
    if (!dated.played_on)
        dated.played_on = club_day(request->db, club, 0);

    JsonWriter json = jw_start(request->arena);
    jw_object(&json, NULL);
    jw_array(&json, "matches");
    for (const char *const *id = like_battles(request->db, request->caller.viewer, club, &dated);
         *id; id++)
        write_match(request, &json, *id);
    jw_end_array(&json);
    jw_end_object(&json);
    return reply_json(jw_finish(&json));
}

// clang-format off
static const Route rows[] = {
    {"POST", API "/clubs/{club}/battles/check", "findMatches",
     "See whether a battle has been reported already",
     "It takes a report, and stores nothing. A match is a battle that is not void, and has the "
     "report's fixture, or else its players and game and a date within five days of its own.",
     .access = ACCESS_MEMBER, .db = DB_READ, .body = &report_spec, .body_limit = REPORT_BODY_LIMIT,
     .reply = &matches_spec, .elastic = true, .handle = find_matches},
};
// clang-format on

const RouteGroup likeness_routes =
    ROUTE_GROUP("Matching reports",
                "When both players report one game, the second can answer the first.", rows);
