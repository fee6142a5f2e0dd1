#include "core/rulesets/roster/units.h"

#include "core/rulesets/roster/costs.h"

/* A unit's options at every depth, with those of one name counted together. */
typedef struct {
    struct {
        const char *name;
        long count;
    } items[MOST_OPTIONS];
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

static void count_option(Options *options, const char *name, long count)
{
    size_t place = 0;
    while (place < options->count && !text_equal(options->items[place].name, name))
        place++;
    if (place == COUNT_OF(options->items)) {
        options->more = true;
        return;
    }
    options->count += place == options->count;
    options->items[place].name = name;
    options->items[place].count += count;
}

/* A hero's one model has the hero's name, and is no option. */
static void gather_options(Options *options, const RosterNode *node, const Part *unit)
{
    for (size_t i = 0; i < node->selections_count; i++) {
        const RosterNode *option = &node->selections[i];
        const char *name = option->part.name;
        if (name && !text_equal(name, unit->name) && !text_equal(name, unit->entry_name))
            count_option(options, name, count_of(option));
        gather_options(options, option, unit);
    }
}

static Part with_options(Arena *arena, const RosterNode *unit)
{
    Options options = {0};
    gather_options(&options, unit, &unit->part);
    Part part = unit->part;
    part.options = ARENA_NEW(arena, const char *, options.count);
    part.options_count = options.count;
    for (size_t i = 0; i < options.count; i++) {
        long count = options.items[i].count;
        const char *name = options.items[i].name;
        part.options[i] = count > 1 ? text_format(arena, "%ld× %s", count, name) : name;
    }
    if (options.more)
        part.options[options.count - 1] = "and more";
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
    if (models > 1)
        sheet_describe(arena, &line, "%ld models", models);
    else if (unit->count > 1)
        sheet_describe(arena, &line, "%d of them", unit->count);
    return line;
}
