/* A Book of War army list, and the catalogue that its generals and units may be taken from. */
#pragma once

#include "core/base/spec.h"

enum { BOW_MOST_WILL = 20 };

typedef struct {
    const char *id;
    const char *name;
    const char *type;
    int will;
    int models;
    int base_mm;
    int files;
    int points;
} BowUnit;

typedef struct {
    const char *name;
    int will;
    bool commander_in_chief;
    int points;
} BowGeneral;

typedef struct {
    const char *id;
    const char *name;
    BowGeneral general;
    BowUnit *units;
    size_t units_count;
} BowGroup;

typedef struct {
    const char *faction;
    int points_limit; /* 0 for none */
    BowGroup *groups;
    size_t groups_count;
} BowList;

typedef struct {
    const char *faction;
    const char *about;
    BowGeneral *generals;
    size_t generals_count;
    BowUnit *units;
    size_t units_count;
} BowCatalogue;

extern const Spec bow_list_spec;
extern const Spec bow_catalogue_spec;
