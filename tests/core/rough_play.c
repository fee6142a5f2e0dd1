#include "tests/core/rough_play.h"

#include "core/base/json_reader.h"
#include "core/rulesets/registry.h"
#include "tests/core/odd_lists.h"
#include "tests/core/random_play.h"

#include <ctype.h>
#include <stdint.h>
#include <string.h>

static void wear_down(Contingent *contingent)
{
    const ListForm *form = ruleset_for_list(contingent->army->ruleset)->list;
    const void *list = spec_decode(arena, form->spec, contingent->army->list, "", &(Error *){NULL});
    const Sheet *sheet = &form->check(arena, list)->sheet;
    Wear *wear = ARENA_NEW(arena, Wear, sheet->lines_count);
    contingent->wear = wear;
    for (size_t i = 0; i < sheet->lines_count; i++)
        if (!seeded_between(0, 5))
            wear[contingent->wear_count++] = (Wear){sheet->lines[i].part.id, seeded_between(0, 6),
                                                    !seeded_between(0, 3), seeded_between(0, 9)};
}

TestGame *odd_game(const char *game)
{
    TestGame *test = game_between(game, NULL, NULL);
    json_t *started;
    do {
        test->contingents_count = 0;
        for (int side = ANN; side <= BOB; side++)
            for (int allies = seeded_between(1, MOST_TEST_LISTS / 2); allies--;)
                wear_down(bring_list(test, game, side, odd_list(game)));
        started = send_event(test, ANN, "'type':'start'");
    } while (!json_object_get(started, "seq"));
    make(test, BOB, "'type':'agree'");
    return test;
}

/* With some of its numbers changed: most to a near miss, and the rest to an extreme. */
static json_t *garbled(const TestGame *test, json_t *details)
{
    static const int extremes[] = {-1, 0, 99, 100, 999, 1000, 1001, 100000, INT32_MAX, INT32_MIN};
    JsonWriter json = jw_start(arena);
    jw_tree(&json, NULL, details);
    Buffer out = {.arena = arena};
    for (const char *at = jw_finish(&json); *at;) {
        buffer_add_char(&out, *at);
        if (!strchr(":[,", *at++) || !isdigit(*at) || seeded_between(0, 2))
            continue;
        at += strspn(at, "0123456789");
        int number = seeded_between(0, 2)
                         ? seeded_between(0, (int)test->game.table.units_count)
                         : extremes[seeded_between(0, (int)COUNT_OF(extremes) - 1)];
        buffer_add_text(&out, text_format(arena, "%d", number));
    }
    return parsed(buffer_text(&out));
}

void take_a_rough_step(TestGame *test)
{
    const Offer *offer = random_offer(choices_now(test), seeded_between(0, 1) ? WILDLY : MAINLY);
    NewEvent sent = filled_in(test, offer, true);
    if (json_is_object(sent.details))
        sent.details = garbled(test, sent.details);
    const char *before = saved_text(&test->game);
    if (append(test, offer->side, sent)) {
        ck_assert(text_equal(saved_text(&test->game), before));
        const Error *error = append(test, offer->side, filled_in(test, offer, false));
        ck_assert_msg(!error, "%s %s: %s", offer->type, offer->details, error ? error->detail : "");
    }
    reopen(test);
    if (!seeded_between(0, 9))
        view(test, seeded_between(ANN, SPECTATOR));
}
