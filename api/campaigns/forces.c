#include "api/campaigns/forces.h"

#include "api/campaigns/list_guards.h"
#include "core/rulesets/registry.h"
#include "db/force_facts.h"

static Force *replay_all(Db *db, const Campaign *campaign, Commands commands, size_t *count)
{
    Arena *arena = db_arena(db);
    const ForceFacts *facts = force_facts_of_all(db, campaign, commands, count);
    Force *forces = ARENA_NEW(arena, Force, *count);
    for (size_t i = 0; i < *count; i++)
        forces[i] = force_replay(arena, &campaign->settings, &facts[i], NULL);
    return forces;
}

static const Force *forces_in_sight(Request *request, const Campaign *campaign, size_t *count)
{
    *count = 0;
    if (!campaign->settings.forces_persist)
        return NULL;
    Commands all = campaign_commands(request->db, campaign), seen = {all.items};
    bool hidden = campaign_lists_hidden(request->db, campaign);
    for (size_t i = 0; i < all.count; i++)
        if (may_see_list(request, &all.items[i], hidden))
            seen.items[seen.count++] = all.items[i];
    return replay_all(request->db, campaign, seen, count);
}

void forces_find_misfits(Request *request, const Campaign *campaign, Misfits *misfits)
{
    size_t count;
    const Force *forces = forces_in_sight(request, campaign, &count);
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < forces[i].misfits.count; j++)
            misfits_add(request->arena, misfits, forces[i].misfits.items[j]);
}

static void add_figures(Arena *arena, const Force *force, Figures *figures)
{
    const ForceFacts *facts = force->facts;
    for (const ForcePart *part = force->parts; part < force->parts + force->parts_count; part++) {
        const char *value = NULL;
        if (part->line->role != PART_GROUP)
            value = force_unit_words(arena, force, part);
        else if (part->owed)
            value = text_format(arena, "Owes %d downgrade%s", part->owed, text_plural(part->owed));
        else if (facts->form->unit.grade)
            value = "Owes no downgrades";
        if (value)
            figures_add(arena, figures,
                        (Figure){FIGURE_FORCE,
                                 text_format(arena, "%s%s", facts->command, part->line->pointer),
                                 facts->name, part->line->part.name, value});
    }
}

void forces_find_figures(Request *request, const Campaign *campaign, Figures *figures)
{
    size_t count;
    const Force *forces = forces_in_sight(request, campaign, &count);
    for (size_t i = 0; i < count; i++)
        add_figures(request->arena, &forces[i], figures);
}

/* The active commands, less those whose lists are a secret from someone who asks about everyone. */
static Commands commands_with_chores(Db *db, const Campaign *campaign, const char *player)
{
    Commands all = campaign_commands(db, campaign);
    bool secret = !player && campaign_lists_hidden(db, campaign);
    Commands kept = {all.items};
    for (const Command *command = all.items; command < all.items + all.count; command++) {
        bool theirs = !player || text_equal(command->player, player);
        if (command->active && theirs && !(secret && command->list))
            kept.items[kept.count++] = *command;
    }
    return kept;
}

Chore *forces_find_chores(Db *db, const Campaign *campaign, const char *player, size_t *count)
{
    *count = 0;
    if (campaign->settings.lists == LISTS_NONE || campaign->closed)
        return NULL;
    Arena *arena = db_arena(db);
    Commands commands = commands_with_chores(db, campaign, player);
    Chore *chores = ARENA_NEW(arena, Chore, 2 * commands.count);
    for (size_t i = 0; i < commands.count; i++) {
        const Command *command = &commands.items[i];
        if (!command->list)
            chores[(*count)++] = (Chore){CHORE_SUBMIT_LIST, command->player};
        else if (!submission_scrutinise(arena, command->list, campaign->game,
                                        campaign->points_limit)
                      .accepted)
            chores[(*count)++] = (Chore){CHORE_MEND_LIST, command->player};
    }
    const Ruleset *ruleset = ruleset_find(campaign->game);
    if (!campaign->settings.forces_persist || !ruleset || !ruleset->list->unit.grade)
        return chores;
    size_t forces_count;
    const Force *forces = replay_all(db, campaign, commands, &forces_count);
    for (size_t i = 0; i < forces_count; i++)
        if (forces[i].owed)
            chores[(*count)++] =
                (Chore){CHORE_PICK_DOWNGRADES, forces[i].facts->player, forces[i].owed};
    return chores;
}
