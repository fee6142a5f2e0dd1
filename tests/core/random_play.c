#include "tests/core/random_play.h"

#include "core/base/json_reader.h"
#include "core/base/numbers.h"
#include "core/referee/legal.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Replaces a value that is there already, or adds a member. */
static void put_at(json_t *tree, const char *pointer, const char *json)
{
    const char *last = strrchr(pointer, '/');
    for (const char *at = pointer; at < last;) {
        size_t length = strcspn(++at, "/");
        const char *step = text_copy(arena, at, length);
        tree = isdigit(*step) ? json_array_get(tree, strtoul(step, NULL, 10))
                              : json_object_get(tree, step);
        at += length;
    }
    ck_assert_msg(json_is_object(tree), "%s is not a member of the offer's details.", pointer);
    json_put(arena, tree, last + 1, parsed(json));
}

static const char *choice_json(const Choice *choice)
{
    return choice->word ? text_format(arena, "\"%s\"", choice->word)
                        : text_format(arena, "%d", choice->number);
}

static const char *random_choices(const Question *question)
{
    int count = 0;
    for (const Choice *choice = question->choices; choice; choice = choice->next)
        count++;
    ck_assert_msg(count, "\"%s\" has no choices.", question->label);
    int wanted = seeded_between(1, count);
    Buffer some = {.arena = arena};
    for (const Choice *choice = question->choices; choice; choice = choice->next) {
        if (question->kind == ASK_ONE && --wanted == 0)
            return choice_json(choice);
        if (question->kind == ASK_SOME && seeded_between(0, 2))
            buffer_add_text(
                &some, text_format(arena, "%s%s", some.length ? "," : "", choice_json(choice)));
    }
    return text_format(arena, "[%s]", buffer_text(&some));
}

/* NULL leaves the answer that the offer gave. */
static const char *random_answer(const Question *question)
{
    if (question->kind == ASK_ONE || question->kind == ASK_SOME)
        return random_choices(question);
    if (question->kind == ASK_YES_NO)
        return seeded_between(0, 1) ? "true" : "false";
    if (question->kind != ASK_COUNT)
        return NULL;
    int least = max(question->least, min(question->most, -3));
    return text_format(arena, "%d", seeded_between(least, min(question->most, max(least, 0) + 6)));
}

NewEvent filled_in(const TestGame *test, const Offer *offer, bool at_random)
{
    json_t *event = parsed(text_format(
        arena, "{\"after\":%d,\"type\":\"%s\",\"side\":%d,\"details\":%s}", test->game.seq,
        offer->type, offer->side, offer->details ? offer->details : "null"));
    for (const Question *question = offer->questions; question; question = question->next) {
        const char *answer = text_equal(question->pointer, "/text")   ? "\"Agreed.\""
                             : text_equal(question->pointer, "/dice") ? "\"3d6\""
                             : at_random                              ? random_answer(question)
                                                                      : NULL;
        if (answer)
            put_at(event, question->pointer, answer);
    }
    Error *error = NULL;
    const NewEvent *sent = spec_decode(arena, &new_event_spec, event, "", &error);
    ck_assert_ptr_null(error);
    return *sent;
}

bool has_offer(const Offers *offers, const char *type)
{
    for (const Offer *offer = offers->first; offer; offer = offer->next)
        if (type ? text_equal(offer->type, type) : offer->prominence == OFFER_MAIN)
            return true;
    return false;
}

Choices choices_now(TestGame *test)
{
    Choices choices;
    for (int side = ANN; side <= BOB; side++)
        choices.of[side] = legal_events(arena, &test->game, &test->seats[side], &test->ledger);
    if (!has_offer(&choices.of[ANN], NULL) && !has_offer(&choices.of[BOB], NULL))
        ck_abort_msg("A dead end: %.1500s", saved_text(&test->game));
    return choices;
}

static int weight_of(const Offer *offer, Leaning leaning)
{
    if (text_equal(offer->type, "end") || text_equal(offer->type, "share"))
        return 0;
    return offer->prominence == OFFER_MAIN    ? (int)leaning
           : offer->prominence == OFFER_OTHER ? 3
                                              : 1;
}

const Offer *random_offer(Choices choices, Leaning leaning)
{
    const Offer *chosen = NULL;
    int total = 0;
    for (int side = ANN; side <= BOB; side++) {
        for (const Offer *offer = choices.of[side].first; offer; offer = offer->next) {
            int weight = weight_of(offer, leaning);
            total += weight;
            if (weight && seeded_between(1, total) <= weight)
                chosen = offer;
        }
    }
    return chosen;
}

void assert_replay_agrees(TestGame *test)
{
    Game replayed = test->game;
    log_replay(arena, &replayed, &test->seats[ANN], &test->ledger);
    ck_assert_msg(text_equal(saved_text(&replayed), saved_text(&test->game)), "%.900s\n%.900s",
                  saved_text(&replayed), saved_text(&test->game));
}
