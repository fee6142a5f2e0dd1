#include "core/rulesets/registry.h"

#include "core/rulesets/book_of_war/book_of_war.h"
#include "core/rulesets/field_of_battle/field_of_battle.h"
#include "core/rulesets/macduff/macduff.h"
#include "core/rulesets/plain/plain.h"
#include "core/rulesets/roster/roster.h"
#include "core/rulesets/tcs/tcs.h"

const Ruleset *const rulesets[] = {
    &book_of_war, &field_of_battle, &macduff, &tcs, NULL,
};

const Ruleset *const list_only_rulesets[] = {&plain_list, &roster_list, NULL};

static const Ruleset *find_in(const Ruleset *const *set, const char *id)
{
    while (*set && !text_equal((*set)->id, id))
        set++;
    return *set;
}

const Ruleset *ruleset_find(const char *id)
{
    return find_in(rulesets, id);
}

const Ruleset *ruleset_for_list(const char *id)
{
    const Ruleset *ruleset = find_in(rulesets, id);
    return ruleset ? ruleset : find_in(list_only_rulesets, id);
}

const char *game_canonical(Arena *arena, const char *name)
{
    const char *words = text_words(arena, name);
    for (const Ruleset *const *ruleset = rulesets; *ruleset; ruleset++)
        if (text_equal(words, text_words(arena, (*ruleset)->id)) ||
            text_equal(words, text_words(arena, (*ruleset)->name)))
            return (*ruleset)->id;
    return name;
}

const char *game_name(const char *game)
{
    const Ruleset *ruleset = ruleset_find(game);
    return ruleset ? ruleset->name : game;
}

const char *game_key(Arena *arena, const char *name)
{
    if (!name)
        return NULL;
    const char *words = text_words(arena, game_canonical(arena, name));
    return *words ? words : text_key(arena, name);
}
