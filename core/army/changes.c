#include "core/army/changes.h"

#include "core/base/json_reader.h"

static const char *const kind_names[] = {"added", "removed", "moved", "changed", NULL};

static const Field change_fields[] = {
    {CHOICE_FIELD(Change, kind, kind_names)},
    {TEXT_FIELD(Change, id), .nullable = true, .about = "Of the part, or null for the whole army."},
    {TEXT_FIELD(Change, name)},
    {TEXT_FIELD(Change, detail)},
};
static const Spec change_spec = {SPEC_OF(Change, "Change", change_fields), .reply = true};

static const Field comparison_fields[] = {
    {NUMBER_FIELD(Comparison, points_before)},
    {NUMBER_FIELD(Comparison, points_after)},
    {TEXT_FIELD(Comparison, verdict_before)},
    {TEXT_FIELD(Comparison, verdict_after)},
    {LIST_FIELD(Comparison, changes, Change, &change_spec)},
    {LIST_FIELD(Comparison, new_violations, Violation, &violation_spec)},
};
const Spec comparison_spec = {SPEC_OF(Comparison, "Comparison", comparison_fields), .reply = true};

/* A sheet in which a line can be found by its id, and knows what it belongs to. */
typedef struct {
    const Sheet *sheet;
    json_t *places;
    const SheetLine **owners; /* NULL at the top */
} Index;

typedef struct {
    Arena *arena;
    Comparison *comparison;
    Index before;
    Index after;
} Comparing;

/* A general who was left out of a list has a line but no id. */
static const char *key_of(const SheetLine *line)
{
    return !line ? "" : line->part.id ? line->part.id : line->pointer;
}

static Index index_of(Arena *arena, const Sheet *sheet)
{
    Index index = {sheet, json_new_object(arena),
                   ARENA_NEW(arena, const SheetLine *, sheet->lines_count)};
    const SheetLine *latest[MOST_SHEET_DEPTH] = {0};
    for (size_t i = 0; i < sheet->lines_count; i++) {
        const SheetLine *line = &sheet->lines[i];
        json_put_number(arena, index.places, key_of(line), (double)i);
        index.owners[i] = line->depth ? latest[line->depth - 1] : NULL;
        latest[line->depth] = line;
    }
    return index;
}

static const SheetLine *counterpart(const Index *index, const SheetLine *line)
{
    json_t *place = json_object_get(index->places, key_of(line));
    return place ? &index->sheet->lines[(size_t)json_number_value(place)] : NULL;
}

static const SheetLine *owner_of(const Index *index, const SheetLine *line)
{
    return index->owners[line - index->sheet->lines];
}

static const char *name_of(const SheetLine *line)
{
    return line ? line->part.name : "The army";
}

/* `line` is NULL for the army as a whole. */
static void note(Comparing *comparing, ChangeKind kind, const SheetLine *line, const char *detail)
{
    Comparison *all = comparing->comparison;
    all->changes = arena_grow(comparing->arena, all->changes, all->changes_count,
                              &all->changes_capacity, sizeof(Change));
    all->changes[all->changes_count++] =
        (Change){kind, line ? line->part.id : NULL, name_of(line), detail};
}

static void compare_text(Comparing *comparing, const SheetLine *line, const char *what,
                         const char *was, const char *is)
{
    if (!text_same(was, is))
        note(comparing, CHANGE_ALTERED, line,
             text_format(comparing->arena, "%s: %s → %s", what, was ? was : "none",
                         is ? is : "none"));
}

static void compare_number(Comparing *comparing, const SheetLine *line, const char *what,
                           double was, double is)
{
    if (was != is)
        note(comparing, CHANGE_ALTERED, line,
             text_format(comparing->arena, "%s: %.15g → %.15g", what, was, is));
}

static void compare_lines(Comparing *comparing, const SheetLine *was, const SheetLine *is)
{
    Arena *arena = comparing->arena;
    compare_text(comparing, is, "Name", was->part.name, is->part.name);
    compare_number(comparing, is, "Number", was->number, is->number);
    if (is->role != PART_GROUP) {
        compare_number(comparing, is, "Points", was->points.value, is->points.value);
        compare_text(comparing, is, "Profile", was->profile, is->profile);
        compare_text(comparing, is, "On the table", facts_words(arena, &was->facts),
                     facts_words(arena, &is->facts));
        compare_text(comparing, is, "Options", options_words(arena, &was->part),
                     options_words(arena, &is->part));
    }
    compare_text(comparing, is, "Notes", was->part.notes, is->part.notes);
}

static void note_coming_or_going(Comparing *comparing, ChangeKind kind, const Index *index,
                                 const SheetLine *line)
{
    const SheetLine *owner = owner_of(index, line);
    note(comparing, kind, line,
         text_format(comparing->arena, "%s %s, %s",
                     kind == CHANGE_ADDED ? "Added to" : "Removed from",
                     owner ? owner->part.name : "the army",
                     points_words(comparing->arena, line->points.value)));
}

static void compare_parts(Comparing *comparing)
{
    const Sheet *before = comparing->before.sheet;
    const Sheet *after = comparing->after.sheet;
    /* At each depth, where the previous line of the same owner stood before. */
    const SheetLine *previous[MOST_SHEET_DEPTH + 1] = {0};
    for (size_t i = 0; i < after->lines_count; i++) {
        const SheetLine *is = &after->lines[i];
        const SheetLine *was = counterpart(&comparing->before, is);
        previous[is->depth + 1] = NULL;
        if (!was) {
            note_coming_or_going(comparing, CHANGE_ADDED, &comparing->after, is);
            continue;
        }
        const SheetLine *from = owner_of(&comparing->before, was);
        const SheetLine *to = owner_of(&comparing->after, is);
        bool stayed = text_equal(key_of(from), key_of(to));
        if (!stayed)
            note(comparing, CHANGE_MOVED, is,
                 text_format(comparing->arena, "Moved from %s to %s", name_of(from), name_of(to)));
        else if (previous[is->depth] && previous[is->depth] > was)
            note(comparing, CHANGE_MOVED, is,
                 text_format(comparing->arena, "Now after %s", name_of(previous[is->depth])));
        if (stayed)
            previous[is->depth] = was;
        compare_lines(comparing, was, is);
    }
    for (size_t i = 0; i < before->lines_count; i++)
        if (!counterpart(&comparing->after, &before->lines[i]))
            note_coming_or_going(comparing, CHANGE_REMOVED, &comparing->before, &before->lines[i]);
}

static void compare_headings(Comparing *comparing, const JudgedArmy *before,
                             const JudgedArmy *after)
{
    Arena *arena = comparing->arena;
    const ListHeading *was = &before->sheet->heading;
    const ListHeading *is = &after->sheet->heading;
    compare_text(comparing, NULL, "Name", before->army.name, after->army.name);
    compare_text(comparing, NULL, "Game", army_game(before), army_game(after));
    compare_text(comparing, NULL, "Faction", was->faction, is->faction);
    compare_text(comparing, NULL, "Catalogue", catalogue_words(arena, before),
                 catalogue_words(arena, after));
    compare_number(comparing, NULL, "Points limit", was->points_limit, is->points_limit);
    compare_text(comparing, NULL, "On the table", facts_words(arena, &before->sheet->facts),
                 facts_words(arena, &after->sheet->facts));
    compare_text(comparing, NULL, "Notes", was->notes, is->notes);
}

static void find_new_violations(Arena *arena, Comparison *comparison, const JudgedArmy *before,
                                const JudgedArmy *after)
{
    json_t *known = json_new_object(arena);
    for (size_t i = 0; i < before->violations_count; i++)
        json_put(arena, known, before->violations[i].detail, json_true());
    comparison->new_violations = ARENA_NEW(arena, Violation, after->violations_count);
    for (size_t i = 0; i < after->violations_count; i++)
        if (!json_object_get(known, after->violations[i].detail))
            comparison->new_violations[comparison->new_violations_count++] = after->violations[i];
}

const Comparison *army_compare(Arena *arena, const JudgedArmy *before, const JudgedArmy *after)
{
    Comparison *comparison = ARENA_NEW(arena, Comparison, 1);
    *comparison = (Comparison){before->sheet->points, after->sheet->points,
                               verdict_words(arena, before), verdict_words(arena, after)};
    Comparing comparing = {arena, comparison, index_of(arena, before->sheet),
                           index_of(arena, after->sheet)};
    compare_headings(&comparing, before, after);
    compare_parts(&comparing);
    find_new_violations(arena, comparison, before, after);
    return comparison;
}
