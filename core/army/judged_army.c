#include "core/army/judged_army.h"

#include "core/rulesets/registry.h"

Verdict army_verdict(const Army *army, const ListCheck *check)
{
    if (!check->legal)
        return VERDICT_ILLEGAL;
    return ruleset_for_list(army->ruleset)->list->rules_unknown ? VERDICT_NOT_CHECKED
                                                                : VERDICT_LEGAL;
}

JudgedArmy army_judged(const Army *army, const Catalogue *catalogue, const ListCheck *check)
{
    return (JudgedArmy){*army,
                        catalogue ? catalogue->name : NULL,
                        army_verdict(army, check),
                        check->violations,
                        check->violations_count,
                        &check->sheet};
}

const char *verdict_words(Arena *arena, const JudgedArmy *judged)
{
    long faults = 0;
    long own = 0;
    for (size_t i = 0; i < judged->violations_count; i++) {
        faults += judged->violations[i].severity == SEVERITY_ERROR;
        own += text_equal(judged->violations[i].code, "own_unit");
    }
    if (judged->verdict == VERDICT_NOT_CHECKED)
        return "Legality not checked";
    if (judged->verdict == VERDICT_ILLEGAL)
        return text_format(arena, "Not legal: %ld fault%s", faults, text_plural(faults));
    return own ? text_format(arena, "Legal, with %ld not from its catalogue", own) : "Legal";
}

const char *catalogue_words(Arena *arena, const JudgedArmy *judged)
{
    if (!judged->catalogue_name)
        return NULL;
    return text_format(arena, "%s, version %d", judged->catalogue_name,
                       judged->army.catalogue_version);
}

const char *points_words(Arena *arena, double points)
{
    return text_format(arena, "%.15g point%s", points, points == 1 ? "" : "s");
}

const char *army_game(const JudgedArmy *judged)
{
    const Ruleset *ruleset = ruleset_find(judged->army.ruleset);
    return ruleset ? ruleset->name : judged->sheet->game;
}

void army_write_judgement(JsonWriter *json, const JudgedArmy *judged)
{
    if (judged->verdict == VERDICT_NOT_CHECKED)
        jw_raw(json, "legal", NULL);
    else
        jw_bool(json, "legal", judged->verdict == VERDICT_LEGAL);
    jw_number(json, "points", judged->sheet->points.value);
    jw_raw(json, "violations",
           violations_json(json->out.arena, judged->violations, judged->violations_count));
}
