#include "core/army/army.h"

#include "core/army/part_ids.h"
#include "core/army/pricing.h"
#include "core/army/quotas.h"
#include "core/base/json_reader.h"
#include "core/rulesets/registry.h"

#include <assert.h>
#include <limits.h>
#include <string.h>

static const Field army_fields[] = {
    {TEXT_FIELD(Army, name), .required = true, .max = LONGEST_ARMY_NAME},
    {TEXT_FIELD(Army, ruleset), .required = true, .max = 100,
     .about = "A rule system's id, `plain` for any other game, or `roster` for an import."},
    {DOCUMENT_FIELD(Army, list), .required = true,
     .about = "As the rule system's `check` tool takes it, or a PlainList or a RosterList."},
    {ID_FIELD(Army, catalogue), .about = "The catalogue that prices its units."},
    {INT_FIELD(Army, catalogue_version), .max = INT_MAX,
     .about = "By default the one that the army has already, or else the newest."},
};
const Spec army_spec = {SPEC_OF(Army, "ArmyInput", army_fields)};

static void give_ids(Arena *arena, const ListForm *form, ListParts parts, const Muster *muster)
{
    ListParts earlier = {0};
    json_t *list;
    if (muster->earlier_list && parts_can_inherit(arena, parts) &&
        !json_read(arena, muster->earlier_list, strlen(muster->earlier_list), &list))
        earlier = list_parts(arena, form, list);
    parts_give_ids(arena, parts, earlier, muster->id_stem);
}

static void note_missing_catalogue(Arena *arena, ListCheck *check)
{
    for (size_t i = 0; i < check->sheet.lines_count; i++) {
        if (check->sheet.lines[i].part.entry) {
            list_check_add(arena, check, SEVERITY_WARNING, "no_catalogue", "",
                           "The army has no catalogue, so its units' points were not checked.");
            return;
        }
    }
}

const Error *army_muster(Arena *arena, const Army *army, const Muster *muster,
                         const ListCheck **check)
{
    Error *error = NULL;
    const Ruleset *ruleset = ruleset_for_list(army->ruleset);
    const Catalogue *catalogue = muster->catalogue;
    if (!ruleset)
        error_add_fault(arena, &error, "/ruleset",
                        "No rule system here has the id \"%s\". For another game, use plain.",
                        army->ruleset);
    else if (catalogue && !text_equal(catalogue->ruleset, ruleset->id))
        error_add_fault(arena, &error, "/catalogue", "That catalogue is for another game.");
    else
        spec_decode(arena, ruleset->list->spec, army->list, "/list", &error);
    if (error || !ruleset)
        return error;

    const ListForm *form = ruleset->list;
    ListParts parts = list_parts(arena, form, army->list);
    ListCheck *pricing = list_check_new(arena);
    if (catalogue)
        price_parts(arena, form, catalogue, parts, pricing);
    if (muster->id_stem)
        give_ids(arena, form, parts, muster);

    const void *list = spec_decode(arena, form->spec, army->list, "/list", &error);
    if (error)
        return error;
    ListCheck *whole = form->check(arena, list);
    list_check_join(arena, whole, pricing);
    if (catalogue)
        check_quotas(arena, catalogue, whole);
    else
        note_missing_catalogue(arena, whole);
    *check = whole;
    return NULL;
}

const Sheet *army_sheet(Arena *arena, const Army *army)
{
    const ListForm *form = ruleset_for_list(army->ruleset)->list;
    Error *error = NULL;
    const void *list = spec_decode(arena, form->spec, army->list, "", &error);
    assert(!error); /* a form only ever grows more lenient */
    return &form->check(arena, list)->sheet;
}

Verdict army_verdict(const Army *army, const ListCheck *check)
{
    if (!check->legal)
        return VERDICT_ILLEGAL;
    return ruleset_for_list(army->ruleset)->list->rules_unknown ? VERDICT_NOT_CHECKED
                                                                : VERDICT_LEGAL;
}

const char *verdict_words(Arena *arena, const JudgedArmy *judged)
{
    if (judged->verdict != VERDICT_ILLEGAL)
        return judged->verdict == VERDICT_LEGAL ? "Legal" : "Legality not checked";
    long faults = 0;
    for (size_t i = 0; i < judged->violations_count; i++)
        faults += judged->violations[i].severity == SEVERITY_ERROR;
    return text_format(arena, "Not legal: %ld fault%s", faults, text_plural(faults));
}

const char *army_game(const JudgedArmy *judged)
{
    const Ruleset *ruleset = ruleset_find(judged->army.ruleset);
    return ruleset ? ruleset->name : judged->sheet->game;
}
