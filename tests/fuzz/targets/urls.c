/* A request's head, less what libmicrohttpd parses: "METHOD /path?query", then a header a line. */
#include "api/http/caching.h"
#include "api/http/input.h"
#include "api/http/login.h"
#include "api/http/paging.h"
#include "api/http/problem.h"
#include "core/base/forms.h"
#include "tests/fuzz/inputs.h"
#include "tests/fuzz/properties.h"
#include "tests/fuzz/routes.h"
#include "tests/fuzz/target.h"

#include <string.h>

#define AN_ID "00000000-0000-7000-8000-000000000001"

/* The library hands over any bytes but NUL. */
static const char *raw(Bytes bytes)
{
    return text_copy(arena, bytes.bytes, bytes.length);
}

static Pairs pairs_of(Bytes text, char between, char within)
{
    Pairs pairs = {ARENA_NEW(arena, Pair, text.length)};
    while (text.length) {
        Bytes value = take_until(&text, between);
        const char *name = raw(take_until(&value, within));
        pairs.items[pairs.count++] = (Pair){name, raw(value)};
    }
    return pairs;
}

static HttpRequest request_of(Bytes input)
{
    Bytes line = take_until(&input, '\n');
    HttpRequest http = {arena, raw(take_until(&line, ' '))};
    address_parse("127.0.0.1", strlen("127.0.0.1"), &http.peer);
    http.path = raw(take_until(&line, '?'));
    http.query = pairs_of(line, '&', '=');
    http.headers = pairs_of(input, '\n', ':');
    return http;
}

static const char *escaped(const char *text)
{
    static const char digits[] = "0123456789ABCDEF";
    Buffer all = {.arena = arena};
    for (const unsigned char *at = (const unsigned char *)text; *at; at++)
        buffer_add(&all, (const char[]){'%', digits[*at >> 4], digits[*at & 15]}, 3);
    return buffer_text(&all);
}

/* No way of spelling a parameter can lead to another route. */
static void assert_routed_alike(HttpRequest http, Match match)
{
    Pairs spelled = {ARENA_NEW(arena, Pair, match.parameters.count), match.parameters.count};
    for (size_t i = 0; i < spelled.count; i++) {
        Pair parameter = match.parameters.items[i];
        assert_readable(parameter.value);
        spelled.items[i] = (Pair){parameter.name, escaped(parameter.value)};
    }
    http.path = path_fill(arena, match.route->path, spelled, NULL);
    Match again = router_match(all_routes(), &http);
    ck_assert_ptr_eq(again.route, match.route);
    for (size_t i = 0; i < spelled.count; i++)
        ck_assert_str_eq(again.parameters.items[i].value, match.parameters.items[i].value);
}

/* The `next` of a page that ends with this record. */
static const char *cursor_after(Request request, const char *id, const char *key)
{
    Record last = {"{}", .id = id, .sort_key = key};
    request.page.limit = 1;
    Reply reply = reply_page(&request, (Records){&last, 1, .cut_short = true});
    return json_string_value(json_object_get(parsed(reply.record.json), "next"));
}

/* What a cursor holds goes into SQL, so it must have the column's type. */
static void assert_page_sound(Request request)
{
    Page page = request.page;
    ck_assert(page.limit >= 1 && page.limit <= 200);
    ck_assert(!page.after_id || is_id(page.after_id));
    if (!page.after_key)
        return;
    ck_assert(text_is_utf8(page.after_key, strlen(page.after_key)));
    ck_assert(request.route->list_by != FIELD_DATE || is_date(page.after_key));
    PageQuery next = {.cursor = cursor_after(request, page.after_id, page.after_key)};
    ck_assert(paging_read(&request, &next));
    ck_assert_pstr_eq(request.page.after_id, page.after_id);
    ck_assert_str_eq(request.page.after_key, page.after_key);
}

static void try_input(Request *request)
{
    const Error *error = input_decode(request);
    if (error) {
        assert_explained(error);
        HttpResponse response = {0};
        problem_respond(request->http, error, &response);
        parsed(response.body);
    } else if (request->route->list_by) {
        assert_page_sound(*request);
    }
}

static void try_headers(const Request *request)
{
    static const char *const offered[] = {"application/json", "text/csv; charset=utf-8", NULL};
    const HttpRequest *http = request->http;
    ck_assert(http_preferred_type(http, offered) == 0 ||
              strcasestr(http_header(http, "Accept"), "text/csv"));
    ck_assert(!accepts_gzip(http) || strcasestr(http_header(http, "Accept-Encoding"), "gzip"));

    const char *cookie = http_cookie(http, SESSION_COOKIE);
    ck_assert(!cookie || (!strchr(cookie, ';') && strstr(http_header(http, "Cookie"), cookie)));

    const char *held = http_header(http, "If-None-Match");
    ck_assert(!respond_if_unchanged(http, "\"7-a\"", &(HttpResponse){0}) || strchr(held, '*') ||
              strstr(held, "\"7-a\""));
    ck_assert(!check_if_match(request, "7") || http_header(http, "If-Match"));
    ck_assert(!login_check_origin(request) || http_header(http, "Origin"));
    ck_assert(!http_is_local(http) || !http_header(http, "X-Forwarded-For"));
    ck_assert(http_length_is_ambiguous(http) || !http_header(http, "Content-Length") ||
              !http_header(http, "Transfer-Encoding"));
}

static bool is_same(Address a, Address b)
{
    return memcmp(a.bytes, b.bytes, sizeof a.bytes) == 0;
}

/* The header Trust stands for the operator's list of proxies. */
static void try_forwarding(const HttpRequest *http)
{
    const char *list = http_header(http, "Trust");
    Proxies proxies;
    if (!proxies_parse(list ? list : "127.0.0.1, 10.0.0.0/8", &proxies))
        return;
    Address client = proxies_find_client(&proxies, http->peer, http->headers), again;
    ck_assert(proxies_include(&proxies, http->peer) || is_same(client, http->peer));
    AddressName name = address_name(client);
    ck_assert(address_parse(name.text, strlen(name.text), &again) && is_same(again, client));
    assert_readable(address_block(client).text);

    /* Nothing that a stranger sends counts, once a proxy has named them. */
    Address stranger;
    address_parse("192.0.2.99", strlen("192.0.2.99"), &stranger);
    if (!proxies_include(&proxies, http->peer) || proxies_include(&proxies, stranger))
        return;
    const char *sent = http_header(http, "X-Forwarded-For");
    Pair passed_on = {"X-Forwarded-For", text_format(arena, "%s, 192.0.2.99", sent ? sent : "")};
    ck_assert(is_same(proxies_find_client(&proxies, http->peer, (Pairs){&passed_on, 1}), stranger));
}

static void try(Bytes input)
{
    HttpRequest http = request_of(input);
    Match match = router_match(all_routes(), &http);
    Request request = {arena, &(App){.public_url = "https://club.test"}, &http, match.route};
    try_headers(&request);
    try_forwarding(&http);
    if (!match.route)
        return;
    assert_routed_alike(http, match);
    try_input(&request);
}

static const char *query_for(const Route *route)
{
    Buffer query = {.arena = arena};
    for (size_t i = 0; route->query && i < route->query->fields_count; i++) {
        const Field *field = &route->query->fields[i];
        const char *value = field->kind == FIELD_ID       ? AN_ID
                            : field->kind == FIELD_DATE   ? "2026-03-14"
                            : field->kind == FIELD_BOOL   ? "true"
                            : field->kind == FIELD_CHOICE ? field->choices[1]
                                                          : "1";
        buffer_add_text(&query, text_format(arena, "%s=%s&", field->name, value ? value : ""));
    }
    if (route->families)
        buffer_add_text(&query, text_format(arena, "%s.a=%%C3%%A9&", route->families->prefix));
    const char *key = route->list_by == FIELD_DATE ? "2026-03-14" : "12";
    if (route->list_by)
        buffer_add_text(&query,
                        text_format(arena, "limit=5&cursor=%s",
                                    cursor_after((Request){arena, .route = route}, AN_ID, key)));
    return buffer_text(&query);
}

static void sow(void)
{
    RouteTable table = all_routes();
    for (const RouteGroup *group = table.groups; group < table.groups + table.count; group++)
        for (const Route *route = group->routes; route < group->routes + group->count; route++)
            seed(bytes_of(text_format(arena, "%s %s?%s", route->method,
                                      path_fill(arena, route->path, (Pairs){0}, "a%20b"),
                                      query_for(route))));
    SEEDS(
        "GET /\nAccept:text/csv;q=0.9, application/json;q=0.1\nAccept-Encoding:br, gzip;q=1\n"
        "Cookie:a=b; " SESSION_COOKIE "=abc\nIf-None-Match:W/\"7-a\", \"8-b\"",
        "PUT /\nOrigin:http://hall.test\nHost:hall.test\nIf-Match:\"7-a\"\nContent-Length:2\n"
        "Transfer-Encoding:chunked",
        "GET /\nTrust:127.0.0.0/8, 2001:db8::/32\nX-Forwarded-For:192.0.2.7:80, [2001:db8::1]:80");
}

const Target urls_target = {"urls", USUAL_MEMORY, try, sow};
