/* Finds the roster in a zip archive, which may have been through other hands since it was saved. */
#pragma once

#include "core/base/error.h"
#include "core/formats/encoding.h"

typedef struct {
    Bytes contents; /* which may yet prove to be no roster */
    const char *name;
    size_t rivals; /* other members that are as likely to be rosters */
} ZippedRoster;

const Error *roster_unzip(Arena *arena, Bytes file, ZippedRoster *found);
