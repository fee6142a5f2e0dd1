#include "api/http/router.h"
#include "api/http/request.h"
#include "api/routes/table.h"
#include "tests/support/check_main.h"

#include <string.h>

static Reply handle(Request *request)
{
    (void)request;
    return (Reply){0};
}

static Route row(const char *method, const char *path, Access access, DbUse db)
{
    return (Route){method, path, "name", "Summary", .access = access, .db = db, .handle = handle};
}

/* What is wrong with the row, which comes last in the last group, or "". */
static const char *fault_in(Route route)
{
    const Route rows[] = {row("GET", "/good", ACCESS_ANYONE, DB_NONE), route};
    const RouteGroup groups[] = {{.routes = rows, .count = 1}, {.routes = rows, .count = 2}};
    const char *fault = router_check(arena, (RouteTable){groups, COUNT_OF(groups)});
    if (!fault)
        return "";
    const char *start = text_format(arena, "the route %s %s ", route.method, route.path);
    ck_assert_msg(text_starts_with(fault, start), "%s", fault);
    return fault + strlen(start);
}

static Match match(const char *method, const char *path)
{
    return router_match(route_table(arena), &(HttpRequest){arena, method, path});
}

START_TEST(accepts_the_real_table)
{
    ck_assert_pstr_eq(router_check(arena, route_table(arena)), NULL);
}

START_TEST(refuses_a_row_with_no_access_level)
{
    ck_assert_str_eq(fault_in(row("GET", "/a", 0, DB_READ)), "has no access level");
}

START_TEST(refuses_a_row_that_is_not_filled_in)
{
    Route good = row("GET", "/a", ACCESS_ANYONE, DB_READ);
    ck_assert_str_eq(fault_in(good), "");
    Route rows[] = {good, good, good, good};
    rows[0].db = 0;
    rows[1].handle = NULL;
    rows[2].name = NULL;
    rows[3].summary = NULL;
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        ck_assert_str_eq(fault_in(rows[i]),
                         "lacks its use of the database, a handler, a name or a summary");
}

START_TEST(refuses_an_access_check_with_no_database)
{
    ck_assert_str_eq(fault_in(row("GET", "/a", ACCESS_ACCOUNT, DB_NONE)),
                     "needs the database to check access");
}

START_TEST(refuses_a_clubs_access_level_with_no_subject)
{
    ck_assert_str_eq(fault_in(row("GET", "/a/{code}", ACCESS_SPECTATOR, DB_READ)),
                     "has an access level that needs a subject");
}

START_TEST(refuses_a_subject_that_nothing_guards)
{
    ck_assert_str_eq(fault_in(row("GET", "/a/{club}", ACCESS_ACCOUNT, DB_READ)),
                     "has a subject that its access level does not guard");
}

START_TEST(refuses_a_write_by_get_or_by_a_spectator)
{
    ck_assert_str_eq(fault_in(row("GET", "/a", ACCESS_ACCOUNT, DB_WRITE)),
                     "would let a reader write");
    ck_assert_str_eq(fault_in(row("PUT", "/a/{club}", ACCESS_SPECTATOR, DB_WRITE)),
                     "would let a reader write");
}

START_TEST(refuses_a_password_check_with_no_lane_or_no_password)
{
    const Field fields[] = {{SHOWN("username", FIELD_TEXT)}, {SHOWN("password", FIELD_SECRET)}};
    Spec body = {.fields = fields, .fields_count = 2};
    Route route = row("POST", "/a", ACCESS_PASSWORD, DB_WRITE);
    route.body = &body;
    ck_assert_str_eq(fault_in(route), "cannot check a password");
    route.hashes_password = true;
    ck_assert_str_eq(fault_in(route), "");
    body.fields_count = 1;
    ck_assert_str_eq(fault_in(route), "cannot check a password");
}

START_TEST(refuses_more_parameters_than_a_match_can_hold)
{
    ck_assert_str_eq(fault_in(row("GET", "/{club}/{b}/{c}/{d}", ACCESS_MEMBER, DB_READ)), "");
    ck_assert_str_eq(fault_in(row("GET", "/{club}/{b}/{c}/{d}/{e}", ACCESS_MEMBER, DB_READ)),
                     "has too many parameters");
}

START_TEST(no_row_of_the_real_table_hides_another)
{
    RouteTable table = route_table(arena);
    for (const RouteGroup *group = table.groups; group < table.groups + table.count; group++) {
        for (const Route *route = group->routes; route < group->routes + group->count; route++) {
            const char *path = path_fill(arena, route->path, (Pairs){0}, "x");
            ck_assert_pstr_eq(match(route->method, path).route->name, route->name);
        }
    }
}

START_TEST(splits_a_path_before_decoding_it)
{
    Match found = match("GET", API "/clubs/a%2Fplayers");
    ck_assert_str_eq(found.route->path, API "/clubs/{club}");
    ck_assert_str_eq(pairs_find(found.parameters, "club"), "a/players");
    ck_assert_ptr_null(match("GET", "/healthz%00x").allow);
}

START_TEST(a_parameter_is_never_empty)
{
    ck_assert_ptr_null(match("GET", API "/clubs//players").allow);
}

START_TEST(lists_the_methods_of_a_path_that_lacks_this_one)
{
    Match found = match("DELETE", API "/site");
    ck_assert_ptr_null(found.route);
    ck_assert_str_eq(found.allow, "GET, HEAD, PUT");
}

TESTS("router", accepts_the_real_table, refuses_a_row_with_no_access_level,
      refuses_a_row_that_is_not_filled_in, refuses_an_access_check_with_no_database,
      refuses_a_clubs_access_level_with_no_subject, refuses_a_subject_that_nothing_guards,
      refuses_a_write_by_get_or_by_a_spectator,
      refuses_a_password_check_with_no_lane_or_no_password,
      refuses_more_parameters_than_a_match_can_hold, no_row_of_the_real_table_hides_another,
      splits_a_path_before_decoding_it, a_parameter_is_never_empty,
      lists_the_methods_of_a_path_that_lacks_this_one)
