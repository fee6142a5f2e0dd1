#include "core/campaign/misfit.h"

#include <stdlib.h>
#include <string.h>

static const Field misfit_fields[] = {
    {TEXT_FIELD(Misfit, key), .about = "Send this to let it stand."},
    {TEXT_FIELD(Misfit, kind)},
    {TEXT_FIELD(Misfit, detail), .about = "What is wrong, and what counts meanwhile."},
    {ID_FIELD(Misfit, player), .nullable = true},
    {ID_FIELD(Misfit, battle), .nullable = true},
    {ID_FIELD(Misfit, fixture), .nullable = true},
};
const Spec misfit_spec = {SPEC_OF(Misfit, "Misfit", misfit_fields), .reply = true};

void misfits_add(Arena *arena, Misfits *misfits, Misfit misfit)
{
    misfits->items =
        arena_grow(arena, misfits->items, misfits->count, &misfits->capacity, sizeof misfit);
    misfits->items[misfits->count++] = misfit;
}

const Misfit *misfits_find(const Misfits *misfits, const char *key)
{
    for (size_t i = 0; i < misfits->count; i++)
        if (text_equal(misfits->items[i].key, key))
            return &misfits->items[i];
    return NULL;
}

static int by_key(const void *a, const void *b)
{
    return strcmp(((const Misfit *)a)->key, ((const Misfit *)b)->key);
}

void misfits_sort(Misfits *misfits)
{
    if (misfits->count)
        qsort(misfits->items, misfits->count, sizeof *misfits->items, by_key);
}

void misfits_remove(Misfits *misfits, Misfits *known)
{
    if (!known->count)
        return;
    misfits_sort(known);
    size_t kept = 0;
    for (size_t i = 0; i < misfits->count; i++)
        if (!bsearch(&misfits->items[i], known->items, known->count, sizeof(Misfit), by_key))
            misfits->items[kept++] = misfits->items[i];
    misfits->count = kept;
}
