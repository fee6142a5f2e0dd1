/* The catalogues that come with the program: core/rulesets/SYSTEM/catalogues/FACTION.json. */
#pragma once

#include "core/army/catalogue.h"
#include "core/base/embedded.h"

extern const EmbeddedFiles catalogue_files;

/* Lists are pinned to a version, so a release that changes a file raises its version. */
typedef struct {
    int version;
    Catalogue catalogue;
} Starter;

/* Reads and completes one of catalogue_files. NULL, with `*error`, if it is wrong. */
const Starter *starter_read(Arena *arena, const EmbeddedFile *file, const Error **error);
