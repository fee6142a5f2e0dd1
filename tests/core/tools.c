#include "tests/core/tools.h"

#include "tests/support/rule_tool.h"

#include <gmp.h>
#include <stdlib.h>
#include <string.h>

static int roll_in_turn(void *rolled, int sides)
{
    return (*(int *)rolled)++ % sides + 1;
}

const char *refusal_json(const Error *error)
{
    JsonWriter json = jw_start(arena);
    jw_object(&json, NULL);
    jw_text(&json, "code", error->code);
    jw_text(&json, "detail", error->detail);
    jw_text(&json, "pointer", error->faults ? error->faults->pointer : NULL);
    jw_end_object(&json);
    return jw_finish(&json);
}

json_t *call_tool(const char *ruleset, const char *name, const char *request)
{
    const RuleTool *tool = rule_tool_named(ruleset, name);
    const Error *error;
    const void *input = spec_read(arena, tool->input, quoted(request), strlen(request), &error);
    const void *output = NULL;
    if (!error)
        error = tool->run(arena, &(Roller){roll_in_turn, &(int){0}}, input, &output);
    return parsed(error ? refusal_json(error) : spec_encode(arena, tool->output, output));
}

static json_t *find(json_t *value, const char *pointer)
{
    while (value && *pointer) {
        size_t length = strcspn(++pointer, "/");
        const char *step = text_copy(arena, pointer, length);
        value = json_is_array(value) ? json_array_get(value, strtoul(step, NULL, 10))
                                     : json_object_get(value, step);
        pointer += length;
    }
    return value;
}

const char *at(json_t *reply, const char *pointer)
{
    json_t *value = find(reply, pointer);
    if (!value)
        return "missing";
    JsonWriter json = jw_start(arena);
    jw_tree(&json, NULL, value);
    for (char *quote = json.out.bytes; (quote = strchr(quote, '"'));)
        *quote = '\'';
    return jw_finish(&json);
}

const char *fact(json_t *reply, const char *pointer, const char *name)
{
    size_t index;
    json_t *each;
    json_array_foreach (json_object_get(find(reply, pointer), "facts"), index, each)
        if (text_equal(json_string_value(json_object_get(each, "name")), name))
            return at(each, "/value");
    return "missing";
}

static const char *exact_of(json_t *chance)
{
    const char *exact = json_string_value(json_object_get(chance, "exact"));
    ck_assert_ptr_nonnull(exact);
    return exact;
}

const char *chances_at(json_t *reply, const char *pointer)
{
    json_t *chances = find(reply, pointer);
    Buffer all = {.arena = arena};
    size_t index;
    const char *key;
    json_t *chance;
    json_array_foreach (chances, index, chance)
        buffer_add_text(&all, text_format(arena, " %s", exact_of(chance)));
    json_object_foreach (chances, key, chance)
        buffer_add_text(&all, text_format(arena, " %s", exact_of(chance)));
    return text_trim(arena, buffer_text(&all));
}

void assert_chances_sum_to_one(json_t *reply, const char *pointer)
{
    char *chances = text_format(arena, "%s", chances_at(reply, pointer));
    mpq_t sum;
    mpq_t chance;
    mpq_inits(sum, chance, NULL);
    for (const char *exact; (exact = strsep(&chances, " "));) {
        ck_assert_int_eq(mpq_set_str(chance, exact, 10), 0);
        mpq_add(sum, sum, chance);
    }
    ck_assert_int_eq(mpq_cmp_ui(sum, 1, 1), 0);
    mpq_clears(sum, chance, NULL);
}
