#include "tests/core/odd_lists.h"

#include "tests/core/shorthand.h"

#include <string.h>

/* Each form is JSON in which <a|b|c> stands for one of those. */
// clang-format off
static const struct {
    const char *game;
    const char *list; /* up to the first group */
    const char *group; /* up to its first unit */
    const char *unit;
} forms[] = {
    {"book-of-war", "{'groups':[",
     "{'general':{'will':<1|3|6|9>,'commander_in_chief':<true|false>},'units':[",
     "{'will':<1|3|4|9>,'type':<null|'foot'|'foot'|'skirmishers'|'artillery'|'monsters'>,"
     "'models':<null|1|3|12|1000>,'base_mm':<0|1|25|1000>,'files':<0|1|5|1000>,"
     "'attacks':<0|3|100>,'hits_on':<0|1|6>,'points':<0|5|100000>,'dread':<true|false>,"
     "'mindless':<true|false>,'impetuous':<true|false>}"},
    {"field-of-battle",
     "{'morale_points':<null|0|3>,'commander':{'leadership':<null|'d4'|'d12+2'|'?'>},'divisions':[",
     "{'units':[",
     "{'type':'<infantry|cavalry|artillery>','dice':'<4/4|10/6|12/12>',"
     "'stands_lost':<0|0|2|5>,'morale_per_stand':<0|1|10>}"},
    {"macduff", "{'formations':[", "{'units':[",
     "{'arm':'<infantry|infantry|cavalry|foot_artillery|horse_artillery>','figures':<1|3|9|200>,"
     "'guns':<1|2|12>,'weapon':<null|'musket'|'rifle'|'canister'>}"},
    {NULL, "{'groups':[", "{'units':[", "{'models':<null|1|7|1000>}"},
};
// clang-format on

static void add_form(Buffer *list, const char *form)
{
    for (; *form; form++) {
        if (*form != '<') {
            buffer_add_char(list, *form);
            continue;
        }
        const char *chosen = form + 1;
        for (int seen = 1; *form != '>'; form++)
            if (*form == '|' && seeded_between(1, ++seen) == 1)
                chosen = form + 1;
        buffer_add_text(list, text_copy(arena, chosen, strcspn(chosen, "|>")));
    }
}

const char *odd_list(const char *game)
{
    size_t form = 0;
    while (forms[form].game && !text_equal(forms[form].game, game))
        form++;
    Buffer list = {.arena = arena};
    add_form(&list, forms[form].list);
    for (int groups = seeded_between(1, 3); groups--;) {
        add_form(&list, forms[form].group);
        for (int units = seeded_between(0, 3); units--;) {
            add_form(&list, forms[form].unit);
            buffer_add_text(&list, units ? "," : "");
        }
        buffer_add_text(&list, groups ? "]}," : "]}");
    }
    buffer_add_text(&list, "]}");
    return buffer_text(&list);
}
