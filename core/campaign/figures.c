#include "core/campaign/figures.h"

#include <stdlib.h>
#include <string.h>

static const char *const kind_names[] = {"table", "team", "rating", "force", NULL};

static const Field change_fields[] = {
    {CHOICE_FIELD(FigureChange, kind, kind_names)},
    {TEXT_FIELD(FigureChange, within), .about = "The league, the game, or whose force it is."},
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

FigureChange *figures_compare(Arena *arena, const Figures *before, const Figures *after,
                              size_t *count)
{
    Figures was = sorted(arena, before), is = sorted(arena, after);
    FigureChange *changes = ARENA_NEW(arena, FigureChange, was.count + is.count);
    *count = 0;
    for (FigureKind kind = FIGURE_TABLE; kind <= FIGURE_FORCE; kind++) {
        for (size_t i = 0; i < after->count; i++) {
            const Figure *now = &after->items[i];
            if (now->kind == kind && !text_equal(value_in(&was, now), now->value))
                changes[(*count)++] =
                    (FigureChange){kind, now->within, now->name, value_in(&was, now), now->value};
        }
        for (size_t i = 0; i < before->count; i++) {
            const Figure *old = &before->items[i];
            if (old->kind == kind && !value_in(&is, old))
                changes[(*count)++] = (FigureChange){kind, old->within, old->name, old->value};
        }
    }
    return changes;
}
