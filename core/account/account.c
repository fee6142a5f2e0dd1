#include "core/account/account.h"

#include "core/army/sheet.h"
#include "core/base/json_reader.h"
#include "core/referee/terms.h"
#include "core/rulesets/registry.h"

#include <assert.h>
#include <string.h>

static json_t *read_upshot(Arena *arena, const Event *event)
{
    json_t *upshot = NULL;
    json_read(arena, event->upshot, strlen(event->upshot), &upshot);
    assert(upshot);
    return upshot;
}

static double number_at(const json_t *object, const char *key)
{
    return json_number_value(json_object_get(object, key));
}

static bool is_set(const json_t *object, const char *key)
{
    return json_is_true(json_object_get(object, key));
}

static const char *dice_words(Arena *arena, json_t *upshot)
{
    const json_t *thrown = json_object_get(upshot, "faces");
    size_t count = json_array_size(thrown);
    if (!count)
        return NULL;
    int *faces = ARENA_NEW(arena, int, count);
    for (size_t i = 0; i < count; i++)
        faces[i] = (int)json_number_value(json_array_get(thrown, i));
    bool by_hand = text_equal(json_text_at(upshot, "rolled_by"), "hand");
    return text_format(arena, "%s, %s", faces_words(arena, faces, count),
                       by_hand ? "on real dice" : "rolled by the server");
}

static void add_standing(Arena *arena, Account *account, int seq, const json_t *upshot)
{
    const json_t *figures = json_object_get(upshot, "figures");
    size_t sides = json_array_size(figures), size = sides * sizeof(int);
    if (!sides)
        return;
    Standing now = {.seq = seq, .turn = (int)number_at(upshot, "turn")};
    now.strengths = ARENA_NEW(arena, int, now.strengths_count = sides);
    now.scores = ARENA_NEW(arena, int, now.scores_count = sides);
    for (size_t side = 0; side < sides; side++) {
        now.strengths[side] = (int)number_at(json_array_get(figures, side), "strength");
        now.scores[side] = (int)number_at(json_array_get(figures, side), "score");
    }
    const Standing *last =
        account->course_count ? &account->course[account->course_count - 1] : NULL;
    if (!last || last->turn != now.turn || memcmp(last->strengths, now.strengths, size) != 0 ||
        memcmp(last->scores, now.scores, size) != 0)
        account->course[account->course_count++] = now;
}

static void add_luck(Arena *arena, Account *account, const json_t *upshot)
{
    const json_t *rolls = json_object_get(upshot, "luck");
    for (size_t i = 0; i < json_array_size(rolls); i++) {
        json_t *roll = json_array_get(rolls, i);
        size_t side = (size_t)number_at(roll, "side");
        Luck luck = {.measure = json_text_at(roll, "measure"),
                     .expected = {true, number_at(roll, "expected")},
                     .got = {true, number_at(roll, "got")},
                     .rank = {true, number_at(roll, "rank")}};
        if (side < account->reader.sides_count) /* the players may have changed before the start */
            fortune_add(arena, &account->fortunes[side], &luck);
    }
}

static void add_terms(Arena *arena, Account *account, const Game *game)
{
    if (game->stage == STAGE_WAITING || !game->rules)
        return;
    account->rules = game_name(game->rules);
    account->rules_version = game->rules_version;
    json_t *options = game->terms.options;
    account->house_rules = ARENA_NEW(arena, HouseRule, json_object_size(options));
    for (void *at = json_object_iter(options); at; at = json_object_iter_next(options, at))
        account->house_rules[account->house_rules_count++] =
            (HouseRule){sheet_words(arena, json_object_iter_key(at)),
                        house_rule_words(arena, json_object_iter_value(at))};
}

/* The terms are told by the proposal that was taken up, which is the last. */
static void highlight_terms(Account *account, const Game *game)
{
    for (int i = game->began_at; i-- > 0;) {
        if (text_equal(account->entries[i].event.type, "start")) {
            account->entries[i].highlight = true;
            return;
        }
    }
}

/* A play that is notable only for bringing a new turn says no more than that turn's heading. */
static bool is_highlight(const Event *seen, const json_t *upshot, int turn)
{
    bool only_ends_turn = turn && number_at(upshot, "turn") > turn &&
                          !is_set(upshot, "overrules") &&
                          !json_array_size(json_object_get(upshot, "faces")) &&
                          !json_array_size(json_object_get(upshot, "changes"));
    return seen->text || seen->says_in_secret || (is_set(upshot, "notable") && !only_ends_turn);
}

Account account_of(Arena *arena, const Game *game, const Onlooker *reader, const Event *events,
                   size_t count)
{
    Account account = {
        .reader = *reader,
        .entries = ARENA_NEW(arena, AccountEntry, count),
        .entries_count = count,
        .course = ARENA_NEW(arena, Standing, count),
        .fortunes = ARENA_NEW(arena, Fortune, reader->sides_count),
    };
    int turn = 0;
    for (size_t i = 0; i < count; i++) {
        Event seen = event_as_seen(&events[i], reader);
        json_t *upshot = read_upshot(arena, &seen);
        bool undone = events[i].undone;
        bool notable = is_highlight(&seen, upshot, turn);
        /* Any other event repeats the figures, and may repeat those of a play since undone. */
        bool counts = seen.seq == game->began_at || (events[i].play && !undone);
        if (seen.seq == game->began_at)
            turn = 1;
        account.entries[i] = (AccountEntry){seen,
                                            turn,
                                            undone,
                                            notable && !undone,
                                            dice_words(arena, upshot),
                                            is_set(upshot, "overrules")};
        if (counts) {
            turn = (int)number_at(upshot, "turn");
            add_standing(arena, &account, seen.seq, upshot);
            add_luck(arena, &account, upshot);
        }
    }
    for (size_t side = 0; side < reader->sides_count; side++)
        fortune_judge(&account.fortunes[side]);
    add_terms(arena, &account, game);
    highlight_terms(&account, game);
    return account;
}
