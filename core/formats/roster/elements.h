/* What each element of a roster means for the list. */
#pragma once

#include "core/formats/roster/draft.h"

struct Element {
    const char *name;
    const char *plural;         /* of the element that only wraps a run of these, or NULL */
    const char *const *parents; /* anywhere else it means nothing */

    /* Either may be NULL. */
    const Error *(*open)(Draft *draft, const char **attributes);
    const Error *(*close)(Draft *draft, const char *text);
};

/* The element with this name or this plural, or NULL. */
const Element *element_named(const char *name);
