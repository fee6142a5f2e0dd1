#include "core/formats/roster/draft.h"

#include "core/formats/roster/elements.h"
#include "core/formats/roster/refusals.h"

Draft *draft_new(Arena *arena)
{
    Draft *draft = ARENA_NEW(arena, Draft, 1);
    draft->mender.arena = arena;
    draft->list.stated_costs = ARENA_NEW(arena, Cost, MOST_COST_TYPES);
    draft->list.cost_limits = ARENA_NEW(arena, Cost, MOST_COST_TYPES);
    details_start(arena, &draft->details, &draft->list);
    return draft;
}

static bool belongs(const Draft *draft, const Element *element)
{
    return !draft->path_length ||
           text_index(draft->path[draft->path_length - 1]->name, element->parents) >= 0;
}

static const Error *on_open(void *context, const char *name, const char **attributes)
{
    Draft *draft = context;
    if (!draft->path_length && !text_equal(name, "roster"))
        return wrong_document(draft->mender.arena, name);
    const Element *element = draft->skipping ? NULL : element_named(name);
    if (!element || !belongs(draft, element)) {
        draft->skipping++;
        return NULL;
    }
    if (text_equal(name, element->plural))
        return NULL;
    if (draft->path_length == COUNT_OF(draft->path))
        return &roster_too_deep;
    draft->path[draft->path_length++] = element;
    return element->open ? element->open(draft, attributes) : NULL;
}

static const Error *on_close(void *context, const char *name, const char *text)
{
    Draft *draft = context;
    if (draft->skipping) {
        draft->skipping--;
        return NULL;
    }
    const Element *element = draft->path[draft->path_length - 1];
    if (!text_equal(name, element->name))
        return NULL;
    draft->path_length--;
    return element->close ? element->close(draft, text) : NULL;
}

const XmlHandlers draft_handlers = {on_open, on_close};
