#include "db/ratings.h"
#include "api/http/request.h"
#include "api/routes/table.h"
#include "core/base/json_reader.h"

typedef struct {
    const char *game;
} RatingQuery;

static const Field query_fields[] = {
    {TEXT_FIELD(RatingQuery, game), .max = LONGEST_GAME, .about = "By default, each game in turn."},
};
static const Spec query_spec = {SPEC_OF(RatingQuery, "RatingQuery", query_fields)};

// clang-format off
#define RATING_FIELDS \
    {SHOWN("game", FIELD_TEXT)}, \
    {SHOWN("rating", FIELD_NUMBER)}, \
    {SHOWN("played", FIELD_INT), .about = "Rated games."}, \
    {SHOWN("provisional", FIELD_BOOL), .about = "Until they have played ten."}, \
    {SHOWN("rank", FIELD_INT)}, \
    {SHOWN("last_played", FIELD_DATE)}
// clang-format on

static const Field rating_fields[] = {
    {SHOWN("player", FIELD_ID)},
    {SHOWN("name", FIELD_TEXT)},
    RATING_FIELDS,
};
static const Spec rating_spec = {REPLY_SPEC("Rating", rating_fields)};

static const Field day_fields[] = {
    {DATE_FIELD(RatingDay, date)},
    {NUMBER_FIELD(RatingDay, rating), .about = "At the end of that day."},
    {INT_FIELD(RatingDay, played), .about = "Rated games so far."},
};
static const Spec day_spec = {SPEC_OF(RatingDay, "RatingDay", day_fields), .reply = true};

static const Field career_fields[] = {
    RATING_FIELDS,
    {SHOWN("of", FIELD_INT), .about = "How many players are ranked."},
    {SHOWN("history", FIELD_OBJECT), .spec = &day_spec, .list = true, .about = "Oldest first."},
};
static const Spec career_spec = {REPLY_SPEC("PlayerRating", career_fields)};

static void write_rating(JsonWriter *json, const GameRatings *game, const Rating *rating)
{
    jw_text(json, "game", game->game);
    jw_number(json, "rating", rating->rating);
    jw_number(json, "played", rating->played);
    jw_bool(json, "provisional", rating_is_provisional(rating));
    jw_number(json, "rank", rating->rank);
    jw_text(json, "last_played", rating->days[rating->days_count - 1].date);
}

static Record ladder_record(Arena *arena, const GameRatings *game, const Rating *rating,
                            json_t *names)
{
    enum { ABOVE_ANY_RATING = 50000 };
    JsonWriter json = jw_start(arena);
    jw_object(&json, NULL);
    jw_text(&json, "player", rating->player);
    jw_text(&json, "name", json_text_at(names, rating->player));
    write_rating(&json, game, rating);
    jw_end_object(&json);
    return (Record){jw_finish(&json),
                    .sort_key = text_format(arena, "%s\t%018.12f %s", game->game_key,
                                            ABOVE_ANY_RATING - rating->rating, rating->player)};
}

static Reply list_ratings(Request *request)
{
    const RatingQuery *query = request->query;
    const char *club = request->subject.id;
    size_t count;
    const GameRatings *games = club_ratings(request->db, club, query->game, NULL, &count);
    json_t *names = club_player_names(request->db, club);
    Records all = {0};
    size_t capacity = 0;
    for (const GameRatings *game = games; game < games + count; game++) {
        for (size_t i = 0; i < game->ratings.count; i++) {
            all.items = arena_grow(request->arena, all.items, all.count, &capacity, sizeof(Record));
            all.items[all.count++] =
                ladder_record(request->arena, game, &game->ratings.items[i], names);
        }
    }
    return reply_page_of(request, all);
}

static Record career_record(Arena *arena, const GameRatings *game, const Rating *rating)
{
    JsonWriter json = jw_start(arena);
    jw_object(&json, NULL);
    write_rating(&json, game, rating);
    jw_number(&json, "of", (double)game->ratings.count);
    jw_array(&json, "history");
    for (size_t i = 0; i < rating->days_count; i++)
        jw_raw(&json, NULL, spec_encode(arena, &day_spec, &rating->days[i]));
    jw_end_array(&json);
    jw_end_object(&json);
    return (Record){jw_finish(&json), .sort_key = game->game_key};
}

static Reply list_player_ratings(Request *request)
{
    const RatingQuery *query = request->query;
    const Subject *player = &request->subject;
    size_t count;
    const GameRatings *games =
        club_ratings(request->db, player->club, query->game, player->id, &count);
    Records all = {ARENA_NEW(request->arena, Record, count)};
    for (const GameRatings *game = games; game < games + count; game++)
        for (size_t i = 0; i < game->ratings.count; i++)
            if (text_equal(game->ratings.items[i].player, player->id))
                all.items[all.count++] =
                    career_record(request->arena, game, &game->ratings.items[i]);
    return reply_page_of(request, all);
}

// clang-format off
static const Route rows[] = {
    {"GET", API "/clubs/{club}/ratings", "listRatings", "List a club's ratings, best first",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .counts = true, .metered = true, .elastic = true,
     .query = &query_spec, .reply = &rating_spec, .list_by = FIELD_TEXT, .handle = list_ratings},
    {"GET", API "/players/{player}/ratings", "listPlayerRatings",
     "List a player's rating in each game, with its history",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .counts = true, .metered = true, .elastic = true,
     .query = &query_spec, .reply = &career_spec, .list_by = FIELD_TEXT,
     .handle = list_player_ratings},
};
// clang-format on

const RouteGroup rating_routes = ROUTE_GROUP(
    "Ratings",
    "Elo, from 1500 with K = 32, for each club and game. A day's games are all rated from that "
    "morning's ratings. Only confirmed battles with a date and two sides are rated.",
    rows);
