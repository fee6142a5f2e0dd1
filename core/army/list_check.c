#include "core/army/list_check.h"

#include "core/base/json_reader.h"

static const char *const severity_names[] = {"error", "warning", NULL};

static const Field violation_fields[] = {
    {TEXT_FIELD(Violation, code)},
    {CHOICE_FIELD(Violation, severity, severity_names)},
    {TEXT_FIELD(Violation, pointer), .about = "A JSON pointer into the list."},
    {TEXT_FIELD(Violation, detail)},
};
const Spec violation_spec = {SPEC_OF(Violation, "Violation", violation_fields), .reply = true};

static const Field check_fields[] = {
    {BOOL_FIELD(ListCheck, legal), .about = "No violation is an error."},
    {INNER_FIELD_(ListCheck, sheet, points, FIELD_NUMBER)},
    {LIST_FIELD(ListCheck, violations, Violation, &violation_spec)},
    {OBJECT_FIELD(ListCheck, sheet, Sheet, &sheet_spec)},
};
const Spec list_check_spec = {SPEC_OF(ListCheck, "ListCheck", check_fields), .reply = true};

ListCheck *list_check_new(Arena *arena)
{
    ListCheck *check = ARENA_NEW(arena, ListCheck, 1);
    check->legal = true;
    check->sheet.points.given = true;
    return check;
}

static void append(Arena *arena, ListCheck *check, Violation violation)
{
    check->violations = arena_grow(arena, check->violations, check->violations_count,
                                   &check->violations_capacity, sizeof violation);
    check->violations[check->violations_count++] = violation;
    if (violation.severity == SEVERITY_ERROR)
        check->legal = false;
}

void list_check_add(Arena *arena, ListCheck *check, Severity severity, const char *code,
                    const char *pointer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *detail = text_vformat(arena, format, arguments);
    va_end(arguments);
    append(arena, check, (Violation){code, severity, pointer, detail});
}

void list_check_join(Arena *arena, ListCheck *check, const ListCheck *other)
{
    for (size_t i = 0; i < other->violations_count; i++)
        append(arena, check, other->violations[i]);
}

void list_check_limit(Arena *arena, ListCheck *check)
{
    int limit = check->sheet.heading.points_limit;
    double excess = check->sheet.points.value - limit;
    if (limit && excess > 0)
        list_check_add(arena, check, SEVERITY_ERROR, "over_points", "/points_limit",
                       "The army is %.9g point%s over its limit of %d.", excess,
                       excess == 1 ? "" : "s", limit);
}

const char *violations_json(Arena *arena, const Violation *violations, size_t count)
{
    JsonWriter json = jw_start(arena);
    jw_array(&json, NULL);
    for (size_t i = 0; i < count; i++)
        jw_raw(&json, NULL, spec_encode(arena, &violation_spec, &violations[i]));
    jw_end_array(&json);
    return jw_finish(&json);
}

const Violation *violations_read(Arena *arena, json_t *list, size_t *count)
{
    *count = json_array_size(list);
    Violation *violations = ARENA_NEW(arena, Violation, *count);
    for (size_t i = 0; i < *count; i++) {
        json_t *each = json_array_get(list, i);
        violations[i] = (Violation){json_text_at(each, "code"),
                                    text_index(json_text_at(each, "severity"), severity_names),
                                    json_text_at(each, "pointer"), json_text_at(each, "detail")};
    }
    return violations;
}
