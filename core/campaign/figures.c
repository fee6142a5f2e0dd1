#include "core/campaign/figures.h"

#include <stdlib.h>
#include <string.h>

static const char *const kind_names[] = {"table", "team", "rating", "force", "field", NULL};

static const Field change_fields[] = {
    {CHOICE_FIELD(FigureChange, kind, kind_names)},
    {TEXT_FIELD(FigureChange, within), .about = "The campaign, the game, or whose force it is."},
    {TEXT_FIELD(FigureChange, name), .about = "Of the player, team or unit."},
    {TEXT_FIELD(FigureChange, before), .nullable = true},
    {TEXT_FIELD(FigureChange, after), .nullable = true},
};
const Spec figure_change_spec = {SPEC_OF(FigureChange, "FigureChange", change_fields),
                                 .reply = true};

void figures_add(Arena *arena, Figures *figures, Figure figure)
{
    figures->items =
        arena_grow(arena, figures->items, figures->count, &figures->capacity, sizeof figure);
    figures->items[figures->count++] = figure;
}

static int by_kind_and_key(const void *a, const void *b)
{
    const Figure *first = a, *second = b;
    return first->kind != second->kind ? (int)first->kind - (int)second->kind
                                       : strcmp(first->key, second->key);
}

static Figures sorted(Arena *arena, const Figures *figures)
{
    Figures copy = {ARENA_NEW(arena, Figure, figures->count), figures->count};
    for (size_t i = 0; i < copy.count; i++)
        copy.items[i] = figures->items[i];
    qsort(copy.items, copy.count, sizeof *copy.items, by_kind_and_key);
    return copy;
}

static const char *value_in(const Figures *index, const Figure *figure)
{
    const Figure *found =
        bsearch(figure, index->items, index->count, sizeof *found, by_kind_and_key);
    return found ? found->value : NULL;
}

typedef struct {
    const Figures *before, *after;
    Figures was, is; /* the same, sorted */
    FigureChange *changes;
    size_t count;
} Comparison;

static void add_changes(Comparison *all, FigureKind kind, bool at_hand)
{
    for (size_t i = 0; i < all->after->count; i++) {
        const Figure *now = &all->after->items[i];
        if (now->kind != kind || now->at_hand != at_hand)
            continue;
        const char *old = value_in(&all->was, now);
        if (!text_equal(old, now->value))
            all->changes[all->count++] =
                (FigureChange){kind, now->within, now->name, old, now->value};
    }
    for (size_t i = 0; i < all->before->count; i++) {
        const Figure *old = &all->before->items[i];
        if (old->kind == kind && old->at_hand == at_hand && !value_in(&all->is, old))
            all->changes[all->count++] = (FigureChange){kind, old->within, old->name, old->value};
    }
}

FigureChange *figures_compare(Arena *arena, const Figures *before, const Figures *after,
                              size_t *count)
{
    Comparison all = {before, after, sorted(arena, before), sorted(arena, after),
                      ARENA_NEW(arena, FigureChange, before->count + after->count)};
    for (FigureKind kind = FIGURE_TABLE; kind <= FIGURE_FIELD; kind++) {
        add_changes(&all, kind, true);
        add_changes(&all, kind, false);
    }
    *count = all.count;
    return all.changes;
}
