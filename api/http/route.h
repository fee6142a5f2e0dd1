/* A row of the route table. Dispatch, access checks and the OpenAPI document all come from it. */
#pragma once

#include "core/base/spec.h"
#include "db/db.h"

#define API "/api/v1"

/* The subject is the thing that the path's first parameter names (db/subjects.h). One that the
 * caller may not know of is a 404. Any later parameter is unchecked text, for the handler to look
 * for within the subject. */
typedef enum {
    ACCESS_ANYONE = 1,
    ACCESS_PASSWORD,  /* the account whose `username` and `password` are in the body */
    ACCESS_ACCOUNT,   /* anyone logged in */
    ACCESS_ADMIN,     /* the site's admin */
    ACCESS_SPECTATOR, /* whoever can see the subject's club */
    ACCESS_MEMBER,    /* members of the subject's club */
    ACCESS_ORGANISER, /* organisers of the subject's club */
    ACCESS_OWNER,     /* the subject's own account, or if it is in a club, the organisers */
    ACCESS_SHARED,    /* the subject's own account, and those that it is shared with */
} Access;

enum { KIB = 1024, DEFAULT_BODY_LIMIT = 16 * KIB };

/* Query parameters whose names are partly data, written PREFIX.KEY=VALUE. */
typedef struct {
    const char *prefix; /* NULL ends a list of families */
    const char *about;
} Family;

typedef struct Request Request;
typedef struct Reply Reply;

typedef struct {
    const char *method;
    const char *path;
    const char *name; /* its operationId */
    const char *summary;
    const char *about;

    Access access;
    bool visitors;  /* a login confined to the sample club may make this write */
    bool when_full; /* so may an account that has used all its storage; see quota.c */
    DbUse db;
    bool hashes_password;
    bool metered; /* it pays for its bytes and its work */
    bool heavy;   /* it waits for a lane, and there has more memory */
    bool elastic; /* a call that runs out of memory is made again, as a heavy one */
    bool bulk;    /* as heavy, but it can take many seconds, so it has a lane apart */

    const Spec *query;
    const Family *families;
    const Spec *body;
    const char *takes_file; /* in place of a body: what the bytes may be, in words */
    size_t body_limit;      /* if not DEFAULT_BODY_LIMIT */

    const Spec *reply;             /* NULL for 204 */
    const char *const *gives_file; /* in place of a reply, or as well: media types, then NULL */
    FieldKind list_by;   /* makes the reply a paged list, whose sort key is of this kind */
    const char *creates; /* makes it a create, and is the path of what it makes */
    bool rehearses;      /* a create whose query has `dry_run`, which makes it a 200 */

    /* Whether this query may read a great many battles, and so must wait for a lane. */
    bool (*is_broad)(const void *query);

    Reply (*handle)(Request *request);
    const void *context; /* for a handler that serves several rows */
} Route;

typedef struct {
    const char *name;
    const char *about;
    const Route *routes;
    size_t count;
} RouteGroup;

typedef struct {
    const RouteGroup *groups;
    size_t count;
} RouteTable;
