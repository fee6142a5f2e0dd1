/* A catalogue as a spreadsheet that an organiser can edit. docs/catalogues.md has the layout. */
#pragma once

#include "core/army/catalogue.h"
#include "core/formats/encoding.h"
#include "core/rulesets/ruleset.h"

/* `catalogue` has been through catalogue_complete. */
Bytes catalogue_to_csv(Arena *arena, const Catalogue *catalogue);

typedef struct {
    Catalogue catalogue;   /* complete, except that an entry has a key only if its row had */
    bool described;        /* a row gave the catalogue's own name, notes and limit */
    const Fault *warnings; /* of what was left out, by line */
} CatalogueReading;

/* Reads any file that spreadsheet_read takes. The error has every fault, by line. */
const Error *catalogue_from_spreadsheet(Arena *arena, const Ruleset *ruleset, Bytes file,
                                        CatalogueReading *reading);
