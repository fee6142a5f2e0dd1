/* The thing that a path names, and how the caller stands to it. */
#pragma once

#include "core/battle/battle.h"
#include "db/db.h"

typedef struct {
    const char *id;   /* NULL if there is none, or if it is in a club that the viewer cannot see */
    const char *club; /* the club that it is, or is in */
    const char *account; /* the account that it is, or belongs to */
    const char *version;
    bool shared; /* though it is in no club, the viewer may read it */
    bool veiled; /* it is a battle of which a map's fog leaves the viewer only the result */
    Actor actor; /* the viewer in that club; no player unless they are a member */
} Subject;

/* `kind` is the name of the path parameter: "club", "battle" and so on. */
Subject subject_get(Db *db, const char *kind, const char *id, Viewer viewer);

/* Makes others who lock this id wait until the transaction ends. */
void subject_lock(Db *db, const char *id);

/* As subject_lock, except that those who share it do not wait for each other. */
void subject_share(Db *db, const char *id);
