#include "tests/core/armies.h"

const Catalogue *catalogue_of(const char *ruleset, const char *members)
{
    Catalogue *catalogue =
        decoded(&catalogue_spec,
                text_format(arena, "{'name':'Watch','ruleset':'%s',%s}", ruleset, members));
    ck_assert_str_eq(faults_of(catalogue_complete(arena, catalogue)), "");
    return catalogue;
}

JudgedArmy mustered(const char *ruleset, const char *list, Muster muster)
{
    Army *army = decoded(
        &army_spec, text_format(arena, "{'name':'Host','ruleset':'%s','list':%s}", ruleset, list));
    army->catalogue_version = muster.catalogue ? 1 : 0;
    const ListCheck *check = NULL;
    const Error *error = army_muster(arena, army, &muster, &check);
    ck_assert_msg(!error, "%s", error->detail);
    return army_judged(army, muster.catalogue, check);
}

JudgedArmy plain_army(const char *units)
{
    return mustered("plain", text_format(arena, "{'groups':[{'id':'g','units':[%s]}]}", units),
                    (Muster){0});
}

const char *violations_of(JudgedArmy judged)
{
    Buffer all = {.arena = arena};
    for (size_t i = 0; i < judged.violations_count; i++) {
        const Violation *each = &judged.violations[i];
        buffer_add_text(&all, text_format(arena, "%s%s%s%s", i ? ", " : "", each->code,
                                          *each->pointer ? " " : "", each->pointer));
    }
    return buffer_text(&all);
}
