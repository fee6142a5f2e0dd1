/* From a method and a path to a row of the table. */
#pragma once

#include "api/http/message.h"
#include "api/http/route.h"

typedef struct {
    const Route *route; /* NULL if no row has this method and path */
    Pairs parameters;   /* decoded, in order */
    const char *allow;  /* the path's methods; NULL if no row has this path */
} Match;

/* Returns NULL, or what is wrong with a row. A server with a bad row must not start. */
const char *router_check(Arena *arena, RouteTable table);

Match router_match(RouteTable table, const HttpRequest *http);

/* The names of a path's parameters, with no values. */
Pairs path_parameters(Arena *arena, const char *path);

/* The path with its parameters filled in. One with no value gets `otherwise`, or stays as it is. */
const char *path_fill(Arena *arena, const char *path, Pairs parameters, const char *otherwise);

/* Whether the path names a subject. A {code} is a secret, and names none. */
bool route_has_subject(const Route *route);

/* Whether the route changes its subject, which is then locked and subject to If-Match. */
bool route_changes_subject(const Route *route);

size_t route_body_limit(const Route *route);
