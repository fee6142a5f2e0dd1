#include "core/army/excerpt.h"
#include "core/base/json_writer.h"
#include "tests/core/armies.h"

#define CORPS                                                                                      \
    "{'faction':'French','morale_points':9,'commander':{'id':'c'},'divisions':["                   \
    "{'id':'1','notes':'Secret','units':[{'id':'foot'},{'id':'horse'}]},"                          \
    "{'id':'2','units':[{'id':'guns'}]}]}"

static Army cut(const char *ruleset, const char *list, const char *id)
{
    JudgedArmy whole = mustered(ruleset, list, (Muster){0});
    return army_excerpt(arena, &whole.army, &id, 1);
}

static const char *ids_of(Army army)
{
    const Sheet *sheet = army_sheet(arena, &army);
    const char *ids = "";
    for (size_t i = 0; i < sheet->lines_count; i++)
        if (sheet->lines[i].part.id)
            ids = text_format(arena, "%s%s%s", ids, *ids ? " " : "", sheet->lines[i].part.id);
    return ids;
}

START_TEST(a_part_brings_what_is_under_it_and_the_groups_above)
{
    static const char *const cases[][4] = {
        {"field-of-battle", CORPS, "1", "1 foot horse"},
        {"field-of-battle", CORPS, "guns", "2 guns"},
        {"field-of-battle", CORPS, "c", "c"},
        {"field-of-battle", CORPS, "nobody", ""},
        {"book-of-war", "{'groups':[{'id':'g','general':{'id':'l'},'units':[{'id':'u'}]}]}", "u",
         "g u"},
        {"macduff", "{'formations':[{'id':'a'},{'id':'b','units':[{'id':'u'}]}]}", "b", "b u"},
        {"plain", "{'groups':[{'id':'g','units':[{'id':'t'},{'id':'u'}]}]}", "u", "g u"},
        {"roster", "{'forces':[{'id':'f','selections':[{'id':'t'},{'id':'u'}]}]}", "u", "f u"},
        {"tcs",
         "{'brigades':[{'id':'a','battalions':[{'id':'b','units':[{'id':'u'}]},{'id':'c'}]}]}", "b",
         "a b u"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        ck_assert_str_eq(ids_of(cut(cases[i][0], cases[i][1], cases[i][2])), cases[i][3]);
}

START_TEST(nothing_is_left_that_tells_of_the_rest)
{
    JsonWriter json = jw_start(arena);
    jw_tree(&json, NULL, cut("field-of-battle", CORPS, "foot").list);
    ck_assert_str_eq(jw_finish(&json),
                     "{\"divisions\":[{\"id\":\"1\",\"units\":[{\"id\":\"foot\"}]}]}");
}

TESTS("excerpt", a_part_brings_what_is_under_it_and_the_groups_above,
      nothing_is_left_that_tells_of_the_rest)
