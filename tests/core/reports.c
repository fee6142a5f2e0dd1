#include "tests/core/reports.h"

#include "tests/core/shorthand.h"

#include <stdlib.h>
#include <string.h>

static Side side_of(char *words)
{
    static const char letters[] = "-WDL";
    words += strspn(words, " ");
    char *allies = strsep(&words, " ");
    const char *result = strsep(&words, " ");
    Side side = {result ? (Result)(strchr(letters, *result) - letters) : RESULT_NONE,
                 {words != NULL, words ? strtod(words, NULL) : 0},
                 ARENA_NEW(arena, Participant, strlen(allies))};
    for (char *absent; (absent = strsep(&allies, "+"));) {
        const char *player = strsep(&absent, "/");
        side.participants[side.participants_count++] = (Participant){
            player, .stands_in_for = absent, .stands_in_for_given = absent, .has_account = true};
    }
    return side;
}

Report *reported(const char *sides)
{
    Report *report = ARENA_NEW(arena, Report, 1);
    report->sides = ARENA_NEW(arena, Side, strlen(sides));
    for (char *rest = text_copy(arena, sides, strlen(sides)); rest;)
        report->sides[report->sides_count++] = side_of(strsep(&rest, ","));
    return report;
}
