#include "api/campaigns/forces.h"

#include "api/campaigns/list_guards.h"
#include "core/rulesets/registry.h"
#include "db/force_facts.h"

Force *forces_replay(Db *db, const Campaign *campaign, Commands commands, size_t *count)
{
    Arena *arena = db_arena(db);
    const ForceFacts *facts = force_facts_of_all(db, campaign, commands, count);
    Force *forces = ARENA_NEW(arena, Force, *count);
    for (size_t i = 0; i < *count; i++)
        forces[i] = force_replay(arena, &campaign->settings, &facts[i], NULL);
    return forces;
}

void forces_find_wear(Db *db, const Campaign *campaign, const char *player, Contingent *contingent)
{
    if (!campaign->settings.forces_persist)
        return;
    Command command = campaign_command(db, campaign, player);
    if (!command.list)
        return;
    Arena *arena = db_arena(db);
    Force force =
        force_replay(arena, &campaign->settings, force_facts(db, campaign, &command), NULL);
    Wear *wear = ARENA_NEW(arena, Wear, force.units_count);
    for (size_t i = 0; i < force.units_count; i++) {
        const ForcePart *unit = force.by_id[i];
        wear[i] = (Wear){unit->line->part.id, unit->strength, unit->destroyed, unit->downgrades};
    }
    contingent->wear = wear;
    contingent->wear_count = force.units_count;
}

static void add_misfits(Arena *arena, const Force *force, Misfits *misfits)
{
    for (size_t i = 0; i < force->misfits.count; i++)
        misfits_add(arena, misfits, force->misfits.items[i]);
}

void forces_find_misfits(Request *request, const Campaign *campaign, Misfits *misfits)
{
    if (!campaign->settings.forces_persist)
        return;
    Commands all = campaign_commands(request->db, campaign), seen = {all.items};
    bool hidden = campaign_lists_hidden(request->db, campaign);
    for (size_t i = 0; i < all.count; i++)
        if (may_see_force(request, &all.items[i], hidden))
            seen.items[seen.count++] = all.items[i];
    size_t count;
    const Force *forces = forces_replay(request->db, campaign, seen, &count);
    for (size_t i = 0; i < count; i++)
        add_misfits(request->arena, &forces[i], misfits);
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

static bool may_be_in(const Command *command, const Report *report)
{
    for (size_t i = 0; i < command->players_count; i++)
        if (report_side_for(report, command->players[i]))
            return true;
    return false;
}

void forces_find_bearings(Request *request, const Campaign *campaign, const Report *one,
                          const Report *other, Figures *figures, Misfits *misfits)
{
    if (!campaign->settings.forces_persist)
        return;
    Commands all = campaign_commands(request->db, campaign);
    bool hidden = campaign_lists_hidden(request->db, campaign);
    for (const Command *command = all.items; command < all.items + all.count; command++) {
        if (!command->list || !may_see_force(request, command, hidden) ||
            !(may_be_in(command, one) || may_be_in(command, other)))
            continue;
        Force force = force_replay(request->arena, &campaign->settings,
                                   force_facts(request->db, campaign, command), NULL);
        add_figures(request->arena, &force, figures);
        add_misfits(request->arena, &force, misfits);
    }
}

/* The active commands that are asked about, less those whose lists are a secret from the asker. */
static Commands commands_with_chores(Db *db, const Campaign *campaign, const char *asker,
                                     Whose whose)
{
    Commands all = campaign_commands(db, campaign);
    bool secret = whose != OWN_CHORES && campaign_lists_hidden(db, campaign);
    Commands kept = {all.items};
    for (const Command *command = all.items; command < all.items + all.count; command++) {
        bool own = text_equal(command->player, asker);
        bool wanted =
            whose == EVERYONES_CHORES || (whose == OWN_AND_GUESTS_CHORES && command->guest);
        bool hidden = secret && command->list && !is_confidant(command, asker);
        if (command->active && (wanted ? !hidden : own))
            kept.items[kept.count++] = *command;
    }
    return kept;
}

Chore *forces_find_chores(Db *db, const Campaign *campaign, const char *asker, Whose whose,
                          size_t *count)
{
    *count = 0;
    if (campaign->settings.lists == LISTS_NONE || campaign->closed)
        return NULL;
    Arena *arena = db_arena(db);
    Commands commands = commands_with_chores(db, campaign, asker, whose);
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
    const Force *forces = forces_replay(db, campaign, commands, &forces_count);
    for (size_t i = 0; i < forces_count; i++)
        if (forces[i].owed)
            chores[(*count)++] =
                (Chore){CHORE_PICK_DOWNGRADES, forces[i].facts->player, forces[i].owed};
    return chores;
}
