#include "core/rulesets/roster/units.h"

#include "core/rulesets/roster/costs.h"

enum { MOST_BRACKETS = 5 };

typedef struct {
    const char *name;
    const char *carried; /* its own options in words, or NULL */
    bool uneven;         /* they do not share out equally, so it is not counted with its like */
    long count;
} Option;

/* What one selection holds, with those that are alike counted together. */
typedef struct {
    Option items[MOST_OPTIONS];
    size_t count;
    bool more;
} Options;

static long count_of(const RosterNode *node)
{
    return node->count ? node->count : 1;
}

/* A model's mount or weapon is sometimes marked as a model too, so it and they are not added. */
static long models_in(const RosterNode *node)
{
    long within = 0;
    for (size_t i = 0; i < node->selections_count; i++)
        within += models_in(&node->selections[i]);
    long own = node->kind == KIND_MODEL ? count_of(node) : 0;
    return own > within ? own : within;
}

static bool only_upgrades(const RosterNode *node)
{
    for (size_t i = 0; i < node->selections_count; i++)
        if (!only_upgrades(&node->selections[i]))
            return false;
    return node->kind == KIND_UPGRADE;
}

/* Many games' data marks troops as upgrades too, but troops cost points. */
bool is_setting(Arena *arena, const RosterNode *selection, const char *currency)
{
    static const char *const categories[] = {
        "configuration", "army configuration", "army composition", "game options",
        "allegiance",    "reference",          "stratagems",       NULL};
    if (selection->kind != KIND_UPGRADE)
        return false;
    return text_index(text_key(arena, selection->category), categories) >= 0 ||
           (only_upgrades(selection) && whole_cost(selection, currency) == 0);
}

static bool alike(const Option *a, const Option *b)
{
    return !a->uneven && !b->uneven && text_equal(a->name, b->name) &&
           text_equal(a->carried ? a->carried : "", b->carried ? b->carried : "");
}

static void count_option(Options *options, Option option)
{
    for (size_t i = 0; i < options->count; i++)
        if (alike(&options->items[i], &option)) {
            options->items[i].count += option.count;
            return;
        }
    if (options->count == COUNT_OF(options->items))
        options->more = true;
    else
        options->items[options->count++] = option;
}

/* A file counts what all the `bearers` have between them, but a reader wants what each has. */
static const char *option_words(Arena *arena, const Options *options, size_t place, long bearers)
{
    if (options->more && place == options->count - 1)
        return "and more";
    const Option *option = &options->items[place];
    const char *words = option->name;
    if (option->carried)
        words = text_format(arena, "%s (%s)", words, option->carried);
    if (option->count == bearers)
        return words;
    if (bearers > 1 && option->count % bearers == 0)
        return text_format(arena, "%ld× %s each", option->count / bearers, words);
    return text_format(arena, "%ld× %s", option->count, words);
}

static void gather_flat(Options *options, const RosterNode *node)
{
    for (size_t i = 0; i < node->selections_count; i++) {
        const RosterNode *held = &node->selections[i];
        if (held->part.name)
            count_option(options, (Option){.name = held->part.name, .count = count_of(held)});
        gather_flat(options, held);
    }
}

/* A hero's one model has the hero's name, and is no option. */
static bool is_the_unit(const RosterNode *node, const Part *unit)
{
    const char *name = node->part.name;
    return (text_equal(name, unit->name) || text_equal(name, unit->entry_name)) &&
           (count_of(node) == 1 || !node->selections_count);
}

static Option option_of(Arena *arena, const RosterNode *node, const Part *unit, int depth);

static void gather_options(Arena *arena, Options *options, const RosterNode *node, const Part *unit,
                           int depth)
{
    if (depth == MOST_BRACKETS) {
        gather_flat(options, node);
        return;
    }
    for (size_t i = 0; i < node->selections_count; i++) {
        const RosterNode *held = &node->selections[i];
        if (!held->part.name || is_the_unit(held, unit))
            gather_options(arena, options, held, unit, depth + 1);
        else
            count_option(options, option_of(arena, held, unit, depth + 1));
    }
}

static Option option_of(Arena *arena, const RosterNode *node, const Part *unit, int depth)
{
    Option option = {.name = node->part.name, .count = count_of(node)};
    if (!node->selections_count)
        return option;
    Options held = {0};
    gather_options(arena, &held, node, unit, depth);
    Buffer words = {.arena = arena};
    for (size_t i = 0; i < held.count; i++) {
        buffer_add_text(&words, i ? ", " : "");
        buffer_add_text(&words, option_words(arena, &held, i, option.count));
        option.uneven |= held.items[i].count % option.count != 0;
    }
    option.carried = held.count ? buffer_text(&words) : NULL;
    return option;
}

static Part with_options(Arena *arena, const RosterNode *unit)
{
    Options options = {0};
    gather_options(arena, &options, unit, &unit->part, 0);
    Part part = unit->part;
    part.options = ARENA_NEW(arena, const char *, options.count);
    part.options_count = options.count;
    for (size_t i = 0; i < options.count; i++)
        part.options[i] = option_words(arena, &options, i, 1);
    return part;
}

const char *setting_words(Arena *arena, const RosterNode *setting)
{
    Part part = with_options(arena, setting);
    Buffer words = {.arena = arena};
    buffer_add_text(&words, part.name ? part.name : "Unnamed setting");
    for (size_t i = 0; i < part.options_count; i++) {
        buffer_add_text(&words, i ? ", " : ": ");
        buffer_add_text(&words, part.options[i]);
    }
    return buffer_text(&words);
}

SheetLine roster_unit_line(Arena *arena, const RosterNode *unit, const char *currency)
{
    SheetLine line = sheet_line(PART_UNIT, with_options(arena, unit), "Unnamed unit",
                                whole_cost(unit, currency));
    if (unit->category)
        sheet_describe(arena, &line, "%s", unit->category);
    long models = models_in(unit);
    long strength = models > 1 ? models : count_of(unit);
    if (strength > 1)
        sheet_count(&line, strength < MOST_COUNT ? (int)strength : MOST_COUNT, "model");
    if (models > 1)
        sheet_describe(arena, &line, "%ld models", models);
    else if (unit->count > 1)
        sheet_describe(arena, &line, "%d of them", unit->count);
    return line;
}
