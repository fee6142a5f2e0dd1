#include "api/http/router.h"

#include "api/http/url.h"

#include <string.h>

enum { MOST_PARAMETERS = 4 };

Pairs path_parameters(Arena *arena, const char *path)
{
    Pairs parameters = {ARENA_NEW(arena, Pair, MOST_PARAMETERS), 0};
    for (const char *at = strchr(path, '{'); at && parameters.count < MOST_PARAMETERS;
         at = strchr(at + 1, '{'))
        parameters.items[parameters.count++].name = text_copy(arena, at + 1, strcspn(at + 1, "}"));
    return parameters;
}

const char *path_fill(Arena *arena, const char *path, Pairs parameters, const char *otherwise)
{
    Buffer filled = {.arena = arena};
    for (const char *open; (open = strchr(path, '{'));) {
        size_t length = strcspn(open, "}") + 1;
        const char *value = pairs_find(parameters, text_copy(arena, open + 1, length - 2));
        value = value ? value : otherwise;
        buffer_add(&filled, path, (size_t)(open - path));
        buffer_add(&filled, value ? value : open, value ? strlen(value) : length);
        path = open + length;
    }
    buffer_add_text(&filled, path);
    return buffer_text(&filled);
}

bool route_has_subject(const Route *route)
{
    const char *first = strchr(route->path, '{');
    return first && !text_starts_with(first, "{code}");
}

bool route_changes_subject(const Route *route)
{
    bool one_parameter = strchr(route->path, '{') == strrchr(route->path, '{');
    return route_has_subject(route) && one_parameter && route->db == DB_WRITE && !route->creates;
}

size_t route_body_limit(const Route *route)
{
    return route && route->body_limit ? route->body_limit : DEFAULT_BODY_LIMIT;
}

static size_t count_parameters(const char *path)
{
    size_t count = 0;
    for (; *path; path++)
        count += *path == '{';
    return count;
}

static const char *row_fault(const Route *route)
{
    if (!route->access)
        return "has no access level";
    if (count_parameters(route->path) > MOST_PARAMETERS)
        return "has too many parameters";
    if (!route->db || !route->handle || !route->name || !route->summary)
        return "lacks its use of the database, a handler, a name or a summary";
    if (route->access != ACCESS_ANYONE && route->db == DB_NONE)
        return "needs the database to check access";
    if (route->access >= ACCESS_SPECTATOR && !route_has_subject(route))
        return "has an access level that needs a subject";
    if (route->access < ACCESS_ADMIN && route_has_subject(route))
        return "has a subject that its access level does not guard";
    if (route->db == DB_WRITE &&
        (text_equal(route->method, "GET") || route->access == ACCESS_SPECTATOR))
        return "would let a reader write";
    if ((route->access == ACCESS_PASSWORD || (route->creates && route->hashes_password)) &&
        !(route->hashes_password && route->db == DB_WRITE && route->body &&
          spec_field(route->body, "username") && spec_field(route->body, "password")))
        return "cannot check a password";
    return NULL;
}

const char *router_check(Arena *arena, RouteTable table)
{
    for (const RouteGroup *group = table.groups; group < table.groups + table.count; group++)
        for (const Route *route = group->routes; route < group->routes + group->count; route++)
            if (row_fault(route))
                return text_format(arena, "the route %s %s %s", route->method, route->path,
                                   row_fault(route));
    return NULL;
}

/* The decoded segments in a list that ends with NULL, or NULL if one cannot be decoded. */
static const char **split_path(Arena *arena, const char *path)
{
    const char **segments = ARENA_NEW(arena, const char *, strlen(path) + 1);
    for (size_t count = 0; *path == '/'; count++) {
        size_t length = strcspn(++path, "/");
        segments[count] = url_decode(arena, path, length);
        if (!segments[count])
            return NULL;
        path += length;
    }
    return segments;
}

static bool path_matches(const char *path, const char *const *segments, const char **values)
{
    for (; *path == '/' && *segments; segments++) {
        size_t length = strcspn(++path, "/");
        if (*path == '{' && **segments)
            *values++ = *segments;
        else if (strlen(*segments) != length || memcmp(*segments, path, length) != 0)
            return false;
        path += length;
    }
    return !*path && !*segments;
}

Match router_match(RouteTable table, const HttpRequest *http)
{
    Match match = {0};
    const char *path = NULL; /* the first that fits, so /armies/check is never an army */
    const char *method = http_only_reads(http) ? "GET" : http->method;
    const char *const *segments = split_path(http->arena, http->path);
    for (size_t i = 0; segments && i < table.count; i++) {
        const RouteGroup *group = &table.groups[i];
        for (const Route *route = group->routes; route < group->routes + group->count; route++) {
            const char *values[MOST_PARAMETERS] = {0};
            if ((path && !text_equal(route->path, path)) ||
                !path_matches(route->path, segments, values))
                continue;
            path = route->path;
            const char *methods = text_equal(route->method, "GET") ? "GET, HEAD" : route->method;
            match.allow =
                match.allow ? text_format(http->arena, "%s, %s", match.allow, methods) : methods;
            if (match.route || !text_equal(route->method, method))
                continue;
            match.route = route;
            match.parameters = path_parameters(http->arena, route->path);
            for (size_t j = 0; j < match.parameters.count; j++)
                match.parameters.items[j].value = values[j];
        }
    }
    return match;
}
