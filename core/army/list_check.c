#include "core/army/list_check.h"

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
    {INT_FIELD(ListCheck, points)},
    {LIST_FIELD(ListCheck, violations, Violation, &violation_spec)},
};
const Spec list_check_spec = {SPEC_OF(ListCheck, "ListCheck", check_fields), .reply = true};

ListCheck *list_check_new(Arena *arena)
{
    ListCheck *check = ARENA_NEW(arena, ListCheck, 1);
    check->legal = true;
    return check;
}

void list_check_add(Arena *arena, ListCheck *check, Severity severity, const char *code,
                    const char *pointer, const char *format, ...)
{
    check->violations = arena_grow(arena, check->violations, check->violations_count,
                                   &check->violations_capacity, sizeof(Violation));
    va_list arguments;
    va_start(arguments, format);
    check->violations[check->violations_count++] =
        (Violation){code, severity, pointer, text_vformat(arena, format, arguments)};
    va_end(arguments);
    if (severity == SEVERITY_ERROR)
        check->legal = false;
}

void list_check_limit(Arena *arena, ListCheck *check, int points_limit)
{
    int excess = check->points - points_limit;
    if (points_limit && excess > 0)
        list_check_add(arena, check, SEVERITY_ERROR, "over_points", "/points_limit",
                       "The army is %d point%s over its limit of %d.", excess, text_plural(excess),
                       points_limit);
}
