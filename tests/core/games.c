#include "tests/core/games.h"

#include "core/base/json_reader.h"
#include "core/referee/view.h"
#include "core/rulesets/registry.h"
#include "tests/core/armies.h"

#include <string.h>

static const Contingent *contingents(void *context, size_t *count)
{
    const TestGame *test = context;
    *count = test->contingents_count;
    return test->contingents;
}

static const NewEvent *plays(void *context, int seq, size_t *count)
{
    const TestGame *test = context;
    NewEvent *standing = ARENA_NEW(arena, NewEvent, (size_t)test->game.seq);
    *count = 0;
    for (int i = seq; i < test->game.seq; i++)
        if (test->events[i].play && !test->undone[i])
            standing[(*count)++] = test->sent[i];
    return standing;
}

static json_t *no_options(void *context)
{
    (void)context;
    return NULL;
}

Contingent *bring_list(TestGame *test, const char *game, int side, const char *list)
{
    int place = 0;
    for (size_t i = 0; i < test->contingents_count; i++)
        place += test->contingents[i].side == side;
    Muster muster = {.id_stem = test->seats[side].names[side]};
    Army *army = ARENA_NEW(arena, Army, 1);
    *army = mustered(ruleset_find(game) ? game : "plain", list, muster).army;
    Contingent *brought = &test->contingents[test->contingents_count++];
    *brought = (Contingent){side, place, army};
    return brought;
}

TestGame *game_between(const char *game, const char *anns_list, const char *bobs_list)
{
    static const char *const names[] = {"Ann", "Bob", NULL};
    Participant players[] = {{names[ANN], .has_account = true}, {names[BOB], .has_account = true}};
    Side sides[] = {{.participants = &players[ANN], 1}, {.participants = &players[BOB], 1}};
    Report report = {game, .sides = sides, COUNT_OF(sides)};
    TestGame *test = ARENA_NEW(arena, TestGame, 1);
    test->game = game_open(arena, (SavedGame){0});
    test->ledger = (Ledger){contingents, plays, no_options, test};
    for (int who = ANN; who < TEST_SEATS; who++)
        test->seats[who] = seat_at(&report, STATUS_OPEN, names, (Actor){names[who]});
    if (anns_list)
        bring_list(test, game, ANN, anns_list);
    if (bobs_list)
        bring_list(test, game, BOB, bobs_list);
    return test;
}

TestGame *game_started(const char *game, const char *anns_list, const char *bobs_list,
                       const char *terms)
{
    TestGame *test = game_between(game, anns_list, bobs_list);
    make(test, ANN, "'type':'start','details':%s", terms);
    make(test, BOB, "'type':'agree'");
    return test;
}

static int roll_seeded(void *context, int sides)
{
    (void)context;
    return seeded_between(1, sides);
}

const Roller seeded_dice = {roll_seeded};

const Error *append(TestGame *test, int who, NewEvent sent)
{
    int at = test->game.seq;
    Event event;
    const Error *error = log_append(arena, &test->game, &test->seats[who], &test->ledger, &sent,
                                    &seeded_dice, &event);
    if (error)
        return error;
    json_t *upshot = parsed(event.upshot), *faces = json_object_get(upshot, "faces");
    sent.side = event.side;
    sent.side_given = event.side != NOBODY;
    sent.faces_count = json_array_size(faces);
    sent.faces = ARENA_NEW(arena, int, sent.faces_count);
    for (size_t i = 0; i < sent.faces_count; i++)
        sent.faces[i] = (int)json_number_value(json_array_get(faces, i));
    int undoes = (int)json_number_value(json_object_get(upshot, "undoes"));
    if (undoes)
        test->undone[undoes - 1] = true;
    test->events[at] = event;
    test->sent[at] = sent;
    return NULL;
}

void reopen(TestGame *test)
{
    bool had_referee = test->game.referee != NULL;
    test->game = game_open(arena, game_save(arena, &test->game));
    ck_assert_msg(test->game.referee || !had_referee, "The state does not pass its own spec.");
}

const char *saved_text(const Game *game)
{
    SavedGame saved = game_save(arena, game);
    return text_format(arena, "%s %s", saved.game, saved.state ? saved.state : "");
}

static NewEvent event_of(const TestGame *test, const char *members)
{
    return *(NewEvent *)decoded(&new_event_spec,
                                text_format(arena, "{'after':%d,%s}", test->game.seq, members));
}

static json_t *send_members(TestGame *test, int who, const char *members)
{
    const Error *error = append(test, who, event_of(test, members));
    if (error)
        return parsed(refusal_json(error));
    reopen(test);
    Onlooker onlooker = game_onlooker(&test->game, &test->seats[who]);
    return parsed(event_json(arena, &test->events[test->game.seq - 1], &onlooker));
}

#define FORMAT_MEMBERS()                                                                           \
    va_list arguments;                                                                             \
    va_start(arguments, members);                                                                  \
    members = text_vformat(arena, members, arguments);                                             \
    va_end(arguments)

json_t *send_event(TestGame *test, int who, const char *members, ...)
{
    FORMAT_MEMBERS();
    return send_members(test, who, members);
}

json_t *make(TestGame *test, int who, const char *members, ...)
{
    FORMAT_MEMBERS();
    json_t *event = send_members(test, who, members);
    ck_assert_msg(json_object_get(event, "seq"), "%s: %s", members, at(event, ""));
    return event;
}

const char *refusal(TestGame *test, int who, const char *members, ...)
{
    FORMAT_MEMBERS();
    const char *before = saved_text(&test->game);
    const char *code = json_text_at(send_members(test, who, members), "code");
    ck_assert_msg(code, "%s was taken.", members);
    ck_assert(text_equal(saved_text(&test->game), before));
    return code;
}

json_t *odds(TestGame *test, int who, const char *members, ...)
{
    FORMAT_MEMBERS();
    NewEvent sent = event_of(test, members);
    Stakes stakes;
    const Error *error =
        log_stakes(arena, &test->game, &test->seats[who], &test->ledger, &sent, &stakes);
    return parsed(error ? refusal_json(error) : spec_encode(arena, &stakes_spec, &stakes));
}

json_t *view(TestGame *test, int who)
{
    return parsed(table_view(arena, &test->game, &test->seats[who], &test->ledger));
}

json_t *offered(TestGame *test, int who, const char *type)
{
    json_t *offers = json_object_get(view(test, who), "offers"), *each;
    size_t index;
    json_array_foreach (offers, index, each)
        if (text_equal(json_text_at(each, "type"), type))
            return each;
    return NULL;
}

const char *all_seen_by(TestGame *test, int who)
{
    Buffer all = {.arena = arena};
    Onlooker onlooker = game_onlooker(&test->game, &test->seats[who]);
    buffer_add_text(&all, table_view(arena, &test->game, &test->seats[who], &test->ledger));
    for (int i = 0; i < test->game.seq; i++)
        buffer_add_text(&all, event_json(arena, &test->events[i], &onlooker));
    return buffer_text(&all);
}
