#include "core/formats/roster/refusals.h"

#include <strings.h>

static const char instead[] = "Upload the army itself: a .rosz or .ros file from BattleScribe or "
                              "New Recruit, or New Recruit's JSON export.";

const Error roster_too_large =
    ERROR_OF(ERROR_TOO_LARGE, "roster_too_large",
             "This roster holds more than one army can. Split it, and import each part.");
const Error roster_too_deep =
    ERROR_OF(ERROR_INVALID, "nested_too_deeply", "This file is nested too deeply to be a roster.");

const Error *not_a_roster(Arena *arena, const char *what)
{
    return error_new(arena, ERROR_INVALID, "not_a_roster", "This file is %s, not a roster. %s",
                     what, instead);
}

const Error *game_data(Arena *arena, const char *root)
{
    static const char *const documents[][2] = {
        {"gameSystem", "game system (.gst), which holds the rules of a game"},
        {"catalogue", "catalogue (.cat), which holds all that a faction may take"},
        {"dataIndex", "data repository (.bsr or .bsi), which lists a game's data files"},
    };
    for (size_t i = 0; i < COUNT_OF(documents); i++)
        if (text_equal(root, documents[i][0]))
            return error_new(arena, ERROR_INVALID, "game_data",
                             "This file is a BattleScribe %s. Adjutant does not read game data "
                             "yet. %s",
                             documents[i][1], instead);
    return NULL;
}

const Error *wrong_document(Arena *arena, const char *root)
{
    const Error *error = game_data(arena, root);
    if (error)
        return error;
    return not_a_roster(arena,
                        strcasecmp(root, "html") == 0 ? "a web page" : "XML of another kind");
}
