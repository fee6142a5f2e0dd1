#include "core/army/quotas.h"

#include "core/base/numbers.h"

/* What an army has of one entry or category. */
typedef struct {
    int count;
    double points;
    const char *one_too_many; /* the pointer of the line that passed the most allowed */
    const char *too_dear;
} Use;

static double share(const Sheet *sheet, int percent)
{
    return (double)sheet->heading.points_limit * percent / 100;
}

static void use_line(Use *use, const Quota *quota, const Sheet *sheet, const SheetLine *line)
{
    use->count += max(1, line->count);
    use->points += line->points.value;
    if (!use->one_too_many && quota->most_given && use->count > quota->most)
        use->one_too_many = line->pointer;
    if (!use->too_dear && quota->most_percent_given && sheet->heading.points_limit &&
        use->points > share(sheet, quota->most_percent))
        use->too_dear = line->pointer;
}

static void check_use(Arena *arena, ListCheck *check, const char *name, const Quota *quota,
                      const Use *use)
{
    const Sheet *sheet = &check->sheet;
    if (use->one_too_many)
        list_check_add(arena, check, SEVERITY_ERROR, "too_many", use->one_too_many,
                       "%s: the army may have at most %d, and has %d.", name, quota->most,
                       use->count);
    if (use->count < quota->least)
        list_check_add(arena, check, SEVERITY_ERROR, "too_few", "",
                       "%s: the army needs at least %d, and has %d.", name, quota->least,
                       use->count);
    if (use->too_dear)
        list_check_add(arena, check, SEVERITY_ERROR, "over_share", use->too_dear,
                       "%s: at most %d%% of the points limit, which is %.15g, and the army has "
                       "spent %.15g.",
                       name, quota->most_percent, share(sheet, quota->most_percent), use->points);
    if (use->points < share(sheet, quota->least_percent))
        list_check_add(arena, check, SEVERITY_ERROR, "under_share", "",
                       "%s: at least %d%% of the points limit, which is %.15g, and the army has "
                       "spent %.15g.",
                       name, quota->least_percent, share(sheet, quota->least_percent), use->points);
}

void check_quotas(Arena *arena, const Catalogue *catalogue, ListCheck *check)
{
    const Sheet *sheet = &check->sheet;
    Use *of_entry = ARENA_NEW(arena, Use, catalogue->entries_count);
    Use *of_category = ARENA_NEW(arena, Use, catalogue->limits_count);
    for (size_t i = 0; i < sheet->lines_count; i++) {
        const SheetLine *line = &sheet->lines[i];
        const Entry *entry = catalogue_entry(catalogue, line->part.entry);
        if (!entry)
            continue;
        use_line(&of_entry[entry - catalogue->entries], &entry->limit, sheet, line);
        for (size_t at = 0; at < catalogue->limits_count; at++)
            if (text_equal(catalogue->limits[at].category, entry->category))
                use_line(&of_category[at], &catalogue->limits[at].limit, sheet, line);
    }
    for (size_t i = 0; i < catalogue->entries_count; i++)
        check_use(arena, check, catalogue->entries[i].name, &catalogue->entries[i].limit,
                  &of_entry[i]);
    for (size_t i = 0; i < catalogue->limits_count; i++)
        check_use(arena, check, catalogue->limits[i].category, &catalogue->limits[i].limit,
                  &of_category[i]);
}
