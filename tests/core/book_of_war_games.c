#include "tests/core/book_of_war_games.h"

TestGame *bow_game_of(const char *anns_list, const char *bobs_list, const char *terms)
{
    const char *game = "book-of-war";
    TestGame *test = game_started(game, anns_list ? anns_list : sample_list(game, ANN),
                                  bobs_list ? bobs_list : sample_list(game, BOB), terms);
    make(test, ANN, "'type':'initiative','faces':[1,6]");
    make(test, ANN, "'type':'precedence','details':{'first':true}");
    return test;
}

TestGame *bow_game(void)
{
    return bow_game_of(NULL, NULL, "{}");
}

json_t *bow_idle(TestGame *test, int who, int group, const char *ending)
{
    Buffer units = {.arena = arena}, sixes = {.arena = arena};
    for (size_t i = 0; i < test->game.table.units_count; i++) {
        const TableUnit *unit = &test->game.table.units[i];
        if (unit->group != group || unit->fate != UNIT_FIGHTING)
            continue;
        buffer_add_text(&units, text_format(arena, "%s{'unit':%zu,'enemy':'within_8'}",
                                            units.length ? "," : "", i));
        buffer_add_text(&sixes, ",6");
    }
    make(test, who, "'type':'activate','details':{'group':%d,'units':[%s]},'faces':[6%s]", group,
         buffer_text(&units), buffer_text(&sixes));
    return make(test, who, "'type':'orders','details':%s", ending);
}

json_t *bow_lose(TestGame *test, int unit, int models)
{
    return make(test, ANN, "'type':'losses','details':{'unit':%d,'lost':%d}", unit, models);
}

const char *bow_seen(TestGame *test, const char *pointer)
{
    return at(view(test, SPECTATOR), pointer);
}
