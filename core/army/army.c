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
    {ID_FIELD(Army, catalogue), GIVEN(Army, catalogue), .null_given = true,
     .about = "The catalogue that prices its units, or null for none."},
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

static bool any_names_an_entry(Arena *arena, ListParts parts)
{
    for (size_t i = 0; i < parts.count; i++)
        if (part_text(arena, &parts.items[i], "entry"))
            return true;
    return false;
}

/* Pricing and ids make a list longer, and what is saved must fit in a request to save it again. */
static const Error *check_length(Arena *arena, json_t *list)
{
    JsonWriter json = jw_start(arena);
    jw_tree(&json, NULL, list);
    if (json.out.length <= LARGEST_LIST &&
        json_measure(json.out.bytes, json.out.length).containers <= MOST_LIST_CONTAINERS)
        return NULL;
    return error_at(arena, ERROR_INVALID, "list_too_large", "/list",
                    "This list is too large to save. Shorten its notes, or split the army.");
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
    if (parts.count > MOST_PARTS)
        return error_at(
            arena, ERROR_INVALID, "too_many_parts", "/list",
            text_format(arena, "A list has at most %d groups, leaders and units.", MOST_PARTS));
    ListCheck *pricing = list_check_new(arena);
    if (catalogue)
        price_parts(arena, form, catalogue, parts, pricing);
    else if (any_names_an_entry(arena, parts))
        list_check_add(arena, pricing, SEVERITY_WARNING, "no_catalogue", "",
                       "The army has no catalogue, so its units' points were not checked.");
    if (muster->id_stem)
        give_ids(arena, form, parts, muster);

    const void *list = spec_decode(arena, form->spec, army->list, "/list", &error);
    if (error)
        return error;
    ListCheck *whole = form->check(arena, list);
    list_check_join(arena, whole, pricing);
    if (catalogue)
        check_quotas(arena, catalogue, whole);

    *check = whole;
    return muster->id_stem ? check_length(arena, army->list) : NULL;
}

const Sheet *army_sheet(Arena *arena, const Army *army)
{
    const ListForm *form = ruleset_for_list(army->ruleset)->list;
    Error *error = NULL;
    const void *list = spec_decode(arena, form->spec, army->list, "", &error);
    assert(!error); /* a form only ever grows more lenient */
    return &form->check(arena, list)->sheet;
}
