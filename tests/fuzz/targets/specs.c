/* JSON through a field spec, and then through the rules that take it. The first line names the
 * spec: by a route's operationId, by a rule system's id for its list, or by a starter's file for a
 * list that it prices. */
#include "core/army/list_walk.h"
#include "core/army/starters.h"
#include "core/base/json_reader.h"
#include "core/battle/report.h"
#include "core/map/layout.h"
#include "core/rulesets/registry.h"
#include "tests/core/games.h"
#include "tests/fuzz/any_json.h"
#include "tests/fuzz/inputs.h"
#include "tests/fuzz/properties.h"
#include "tests/fuzz/routes.h"
#include "tests/fuzz/target.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const Spec *spec; /* NULL if the name means nothing */
    const Route *route;
    const Ruleset *list_of;
    const Catalogue *catalogue;
} Reader;

static const Route *route_named(const char *name)
{
    RouteTable table = all_routes();
    for (const RouteGroup *group = table.groups; group < table.groups + table.count; group++)
        for (const Route *route = group->routes; route < group->routes + group->count; route++)
            if (text_equal(route->name, name))
                return route;
    return NULL;
}

static const Catalogue *starter_of(const EmbeddedFile *file)
{
    return &starter_read(arena, file, &(const Error *){NULL})->catalogue;
}

static Reader take_reader(Bytes *input)
{
    const char *name = as_text(take_until(input, '\n'));
    const EmbeddedFile *starter = embedded_find(&catalogue_files, name);
    Reader reader = {.route = route_named(name), .catalogue = starter ? starter_of(starter) : NULL};
    reader.list_of = ruleset_for_list(starter ? reader.catalogue->ruleset : name);
    reader.spec = reader.list_of ? reader.list_of->list->spec
                  : reader.route ? reader.route->body
                                 : NULL;
    return reader;
}

/* Chance would never spell a key, so a number picks an entry, and one of that entry's options. */
static void pick_entries(Reader reader, json_t *list)
{
    ListParts parts = list_parts(arena, reader.list_of->list, list);
    for (const ListPart *part = parts.items; parts.count--; part++) {
        const char *pick = json_text_at(part->json, "entry");
        if (!pick)
            continue;
        const Catalogue *catalogue = reader.catalogue;
        const Entry *entry =
            &catalogue->entries[strtoul(pick, NULL, 10) % catalogue->entries_count];
        json_put_text(arena, part->json, "entry", entry->key);
        size_t index;
        json_t *option;
        json_array_foreach (json_object_get(part->json, "options"), index, option) {
            size_t place = strtoul(json_string_value(option), NULL, 10);
            if (place < entry->options_count)
                json_change_text(arena, option, entry->options[place].name);
        }
    }
}

static void try_list(Reader reader, json_t *list)
{
    if (reader.catalogue)
        pick_entries(reader, list);
    assert_army_travels((Army){"Host", reader.list_of->id, list}, reader.catalogue);
}

static void assert_chances_sound(json_t *value)
{
    size_t index;
    const char *key;
    json_t *inner;
    json_array_foreach (value, index, inner)
        assert_chances_sound(inner);
    json_object_foreach (value, key, inner)
        assert_chances_sound(inner);
    double chance = json_number_value(json_object_get(value, "value"));
    ck_assert(!json_text_at(value, "exact") || (chance >= 0 && chance <= 1));
}

static void try_tool(const RuleTool *tool, const void *input)
{
    const void *output;
    const Error *error = tool->run(arena, &seeded_dice, input, &output);
    if (error)
        assert_explained(error);
    else
        assert_chances_sound(parsed(spec_encode(arena, tool->output, output)));
}

/* For the bodies whose further checks need no database. */
static void try_body(const Route *route, void *body)
{
    Error *faults = NULL;
    const Error *error = NULL;
    if (text_starts_with(route->path, API "/rulesets/")) {
        try_tool(route->context, body);
    } else if (route->body == &army_spec) {
        assert_army_travels(*(Army *)body, NULL);
    } else if (route->body == &report_spec) {
        report_validate(arena, body, &faults);
    } else if (route->body == &map_layout_spec) {
        map_layout_complete(arena, body, &faults);
        if (!faults)
            assert_stores(&map_layout_spec, body);
    } else if (route->body == &catalogue_spec) {
        error = catalogue_complete(arena, body);
        if (!error)
            assert_catalogue_travels(body);
    }
    if (error || faults)
        assert_explained(error ? error : faults);
}

static void try(Bytes input)
{
    Reader reader = take_reader(&input);
    if (!reader.spec)
        return;
    json_t *tree;
    Error *faults = NULL;
    const Error *error = json_read(arena, input.bytes, input.length, &tree);
    void *value = error ? NULL : spec_decode(arena, reader.spec, tree, "", &faults);
    if (error || faults) {
        assert_explained(error ? error : faults);
        return;
    }
    parsed(spec_canonical(arena, reader.spec, value));
    if (reader.list_of)
        try_list(reader, tree);
    else
        try_body(reader.route, value);
}

static Bytes named(const char *name, const char *json)
{
    return bytes_of(text_format(arena, "%s\n%s", name, json));
}

static Bytes vary(Bytes input)
{
    Bytes json = input;
    const Spec *spec = take_reader(&json).spec;
    if (!spec)
        return input;
    json_t *tree = NULL;
    json_read(arena, json.bytes, json.length, &tree);
    return named(as_text(take_until(&input, '\n')), varied_json(spec, tree));
}

static void sow_lists(const char *name, const Ruleset *ruleset)
{
    seed(named(name, any_json(ruleset->list->spec)));
    for (int side = ANN; ruleset->referee && side <= BOB; side++)
        seed(named(name, quoted(sample_list(ruleset->id, side))));
}

/* Chance seldom makes a state that can stand. */
static const char tcs_turn[] =
    "{'state':{'units':[{'side':'blue','number':1,'type':'infantry','at':[2,2]},"
    "{'side':'blue','number':2,'type':'light_transport','at':[2,2]},"
    "{'side':'blue','number':3,'type':'engineer','at':[3,3]},"
    "{'side':'red','number':1,'type':'armored','at':[6,6],'path':[[2,3]]},"
    "{'side':'red','number':2,'type':'mortar','at':[5,5]}],"
    "'zones':[{'side':'red','name':'Watch','base':[5,5],'spot':[2,2]}],"
    "'mines':[{'side':'blue','at':[5,6]}],'obstructions':[[3,4]]},"
    "'orders':[{'side':'blue','order':'pick_up','unit':2,'cargo':1},"
    "{'side':'blue','order':'move','unit':2,'path':[[7,4]]},{'side':'blue','order':'mine','unit':3}"
    ","
    "{'side':'red','order':'fire','unit':2,'target':[3,3]}]}";

static void sow(void)
{
    seed(named("tcsTurn", quoted(tcs_turn)));
    seed(named("tcsPlan", quoted(tcs_turn)));
    RouteTable table = all_routes();
    for (const RouteGroup *group = table.groups; group < table.groups + table.count; group++) {
        for (const Route *route = group->routes; route < group->routes + group->count; route++) {
            for (int i = 0; route->body && i < (route->metered ? 8 : 1); i++)
                seed(named(route->name, any_json(route->body)));
            for (size_t i = 0; route->body == &catalogue_spec && i < catalogue_files.count; i++)
                seed(named(route->name, spec_canonical(arena, &catalogue_spec,
                                                       starter_of(&catalogue_files.files[i]))));
        }
    }
    for (size_t i = 0; rulesets[i]; i++)
        sow_lists(rulesets[i]->id, rulesets[i]);
    for (size_t i = 0; list_only_rulesets[i]; i++)
        sow_lists(list_only_rulesets[i]->id, list_only_rulesets[i]);
    for (size_t i = 0; i < catalogue_files.count; i++) {
        const EmbeddedFile *file = &catalogue_files.files[i];
        sow_lists(file->name, ruleset_for_list(starter_of(file)->ruleset));
    }
}

const Target specs_target = {"specs", USUAL_MEMORY, try, sow, vary};
