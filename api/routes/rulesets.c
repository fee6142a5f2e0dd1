#include "api/dice.h"
#include "api/http/request.h"
#include "api/routes/shapes.h"
#include "api/routes/table.h"
#include "core/rulesets/registry.h"

#include <ctype.h>

static const Field option_fields[] = {
    {SHOWN("name", FIELD_TEXT), .about = "Its key in a tool's `options`."},
    {SHOWN("schema", FIELD_DOCUMENT), .about = "A JSON Schema of its values, with a description."},
    {SHOWN("default", FIELD_TEXT), .about = "A choice, true, false or a number, as text."},
};
static const Spec option_spec = {REPLY_SPEC("HouseRule", option_fields)};

static const Field ruleset_fields[] = {
    {SHOWN("id", FIELD_TEXT)},
    {SHOWN("name", FIELD_TEXT)},
    {SHOWN("about", FIELD_TEXT)},
    {SHOWN("credit", FIELD_TEXT)},
    {SHOWN("version", FIELD_INT),
     .about = "Goes up when the same request would get another answer."},
    {SHOWN("tools", FIELD_TEXT), .list = true, .about = "Each is a route under the system's id."},
    {SHOWN("options", FIELD_OBJECT), .spec = &option_spec, .list = true, .about = "House rules."},
};
static const Spec ruleset_spec = {REPLY_SPEC("Ruleset", ruleset_fields)};

static size_t count_rulesets(void)
{
    size_t count = 0;
    while (rulesets[count])
        count++;
    return count;
}

static void describe_option(JsonWriter *json, const Field *option)
{
    jw_object(json, NULL);
    jw_text(json, "name", option->name);
    field_write_schema(json, "schema", option, false);
    if (option->kind == FIELD_CHOICE)
        jw_text(json, "default", option->choices[0]);
    else if (option->kind == FIELD_BOOL)
        jw_text(json, "default", option->fallback ? "true" : "false");
    else
        jw_text(json, "default", text_format(json->out.arena, "%d", option->fallback));
    jw_end_object(json);
}

static const char *describe(Arena *arena, const Ruleset *ruleset)
{
    JsonWriter json = jw_start(arena);
    jw_object(&json, NULL);
    jw_text(&json, "id", ruleset->id);
    jw_text(&json, "name", ruleset->name);
    jw_text(&json, "about", ruleset->about);
    jw_text(&json, "credit", ruleset->credit);
    jw_number(&json, "version", ruleset->version);
    jw_array(&json, "tools");
    for (size_t i = 0; i < ruleset->tools_count; i++)
        jw_text(&json, NULL, ruleset->tools[i].name);
    jw_end_array(&json);
    jw_array(&json, "options");
    for (size_t i = 0; ruleset->options_spec && i < ruleset->options_spec->fields_count; i++)
        describe_option(&json, &ruleset->options_spec->fields[i]);
    jw_end_array(&json);
    jw_end_object(&json);
    return jw_finish(&json);
}

static Reply list_rulesets(Request *request)
{
    Records all = {ARENA_NEW(request->arena, Record, count_rulesets()), count_rulesets()};
    for (size_t i = 0; i < all.count; i++)
        all.items[i] = (Record){describe(request->arena, rulesets[i]), .sort_key = rulesets[i]->id};
    return reply_page_of(request, all);
}

static Reply run_tool(Request *request)
{
    const RuleTool *tool = request->route->context;
    const void *output;
    const Error *error = tool->run(request->arena, &random_dice, request->body, &output);
    return error ? refuse(error) : reply_json(spec_encode(request->arena, tool->output, output));
}

// clang-format off
static const Route rows[] = {
    {"GET", API "/rulesets", "listRulesets", "List the rule systems",
     .access = ACCESS_ANYONE, .db = DB_NONE, .reply = &ruleset_spec, .list_by = FIELD_TEXT,
     .handle = list_rulesets},
};
// clang-format on

const RouteGroup ruleset_routes =
    ROUTE_GROUP("Rule systems", "The games whose rules Adjutant knows.", rows);

/* "book-of-war" and "check" make bookOfWarCheck. */
static const char *operation_name(Arena *arena, const Ruleset *ruleset, const char *last)
{
    Buffer name = {.arena = arena};
    const char *words = text_format(arena, "%s-%s", ruleset->id, last);
    for (const char *at = words; *at; at++)
        if (*at != '-')
            buffer_add_char(&name, (char)(at > words && at[-1] == '-' ? toupper(*at) : *at));
    return buffer_text(&name);
}

static Route tool_row(Arena *arena, const Ruleset *ruleset, const RuleTool *tool)
{
    Route row = {"POST", text_format(arena, API "/rulesets/%s/%s", ruleset->id, tool->name),
                 operation_name(arena, ruleset, tool->name), .access = ACCESS_ANYONE,
                 .db = DB_NONE};
    row.summary = tool->summary;
    row.metered = true;
    row.heavy = tool->heavy;
    row.body = tool->input;
    row.body_limit = tool->body_limit ? tool->body_limit : LIST_BODY_LIMIT;
    row.reply = tool->output;
    row.handle = run_tool;
    row.context = tool;
    return row;
}

RouteGroup rule_tool_routes(Arena *arena)
{
    size_t count = 0;
    for (const Ruleset *const *ruleset = rulesets; *ruleset; ruleset++)
        count += (*ruleset)->tools_count;
    Route *routes = ARENA_NEW(arena, Route, count);
    Route *next = routes;
    for (const Ruleset *const *ruleset = rulesets; *ruleset; ruleset++)
        for (size_t i = 0; i < (*ruleset)->tools_count; i++)
            *next++ = tool_row(arena, *ruleset, &(*ruleset)->tools[i]);

    return (RouteGroup){"Rule tools", "They need no login and store nothing.", routes,
                        (size_t)(next - routes)};
}
