#include "core/rulesets/book_of_war/referee/activation.h"

#include "core/rulesets/book_of_war/referee/order_roll.h"
#include "core/rulesets/book_of_war/referee/sequence.h"

typedef struct {
    int group;
    int general_with;
    bool general_with_given;
    BowPosition *units;
    size_t units_count;
} Activation;

static const Field fields[] = {
    {GROUP_FIELD(Activation, group)},
    {INT_FIELD(Activation, general_with), GIVEN(Activation, general_with), .min = NOBODY,
     .max = MOST_TABLE_UNITS, .about = "A unit, or -1 if alone. Left out, as last time."},
    {LIST_FIELD(Activation, units, BowPosition, &bow_position_spec), .max_items = BOW_MOST_ACTING,
     .about = "A unit that is left out stands as it did last time."},
};
const Spec bow_activation_spec = {SPEC_OF(Activation, "BookOfWarActivateDetails", fields)};

static bool faces_dread(const Play *play)
{
    const BowBattle *battle = play->state;
    for (size_t i = 0; i < battle->units_count; i++)
        if (battle->units[i].dread && play->table->units[i].side != play->side &&
            play->table->units[i].fate == UNIT_FIGHTING)
            return true;
    return false;
}

static int general_with(const Play *play)
{
    const BowBattle *battle = play->state;
    const Activation *activation = play->details;
    return activation->general_with_given ? activation->general_with
                                          : battle->groups[activation->group].general_with;
}

static const Error *forbids_positions(const Play *play)
{
    const Activation *activation = play->details;
    bool *named = ARENA_NEW(play->arena, bool, play->table->units_count);
    for (size_t i = 0; i < activation->units_count; i++) {
        const BowPosition *position = &activation->units[i];
        const Error *error = bow_forbid_member(play, text_format(play->arena, "units/%zu/unit", i),
                                               position->unit, activation->group, named);
        if (error)
            return error;
        if (position->dread && !faces_dread(play))
            return forbid(play, "no_dread", text_format(play->arena, "units/%zu/dread", i),
                          "The enemy has no Dread unit on the table.");
    }
    return NULL;
}

const Error *bow_check_activation(const Play *play)
{
    const BowBattle *battle = play->state;
    int group = ((const Activation *)play->details)->group;
    const Error *error = bow_forbid_step(play, STEP_ACTIVATION);
    if (!error)
        error = bow_forbid_group(play, group, play->side);
    if (error)
        return error;
    const char *name = play->table->groups[group].name;
    if (!bow_members(play, group).count)
        return forbid(play, "group_gone", "group", "%s is out of the battle.", name);
    if (battle->groups[group].acted)
        return forbid(play, "acted_already", "group", "%s has acted this turn.", name);
    if (general_with(play) != NOBODY)
        error = bow_forbid_member(play, "general_with", general_with(play), group,
                                  ARENA_NEW(play->arena, bool, battle->units_count));
    return error ? error : forbids_positions(play);
}

static void take_positions(Play *play)
{
    BowBattle *battle = play->state;
    const Activation *activation = play->details;
    BowCommand *group = &battle->groups[activation->group];
    battle->group = activation->group;
    group->general_with = general_with(play);
    group->acted = true;
    for (size_t i = 0; i < activation->units_count; i++)
        battle->units[activation->units[i].unit].position = activation->units[i];
    if (group->general_with != NOBODY)
        battle->units[group->general_with].position.far_from_general = false;

    bool dread = faces_dread(play);
    for (size_t i = 0; i < battle->units_count; i++) {
        BowTroops *troops = &battle->units[i];
        if (play->table->units[i].side != play->side)
            continue;
        troops->stress_spent = troops->modified_will = 0;
        if (!dread)
            troops->position.dread = DREAD_NONE;
        if (!battle->holding)
            troops->shots = 0;
    }
}

static Play rehearsed(const Play *play)
{
    Play rehearsal = bow_rehearsal(play);
    take_positions(&rehearsal);
    return rehearsal;
}

void bow_activation_stakes(const Play *play, Stakes *stakes)
{
    Play rehearsal = rehearsed(play);
    if (bow_has_stress_to_spend(play, ((const Activation *)play->details)->group))
        bow_explain_order_roll(&rehearsal, stakes);
    else
        bow_order_roll_stakes(&rehearsal, stakes);
}

size_t bow_judge_activation(const Play *play)
{
    Play rehearsal = rehearsed(play);
    return play->faces_count ? bow_judge_order_roll(&rehearsal) : 0;
}

void bow_apply_activation(Play *play)
{
    BowBattle *battle = play->state;
    take_positions(play);
    tell(play, "%s activated %s.", play->names[play->side],
         play->table->groups[battle->group].name);
    if (play->faces_count)
        bow_apply_order_roll(play);
    else
        battle->step = STEP_STRESS;
}

static Question *ask_of_unit(const Play *play, Offers *offers, Asking kind, size_t index,
                             const char *field, const char *label)
{
    return ask(offers, kind, text_format(play->arena, "units/%zu/%s", index, field), label);
}

static void ask_distances(const Play *play, Offers *offers, const BowMembers *members)
{
    for (size_t i = 0; i < members->count; i++) {
        ask_of_unit(play, offers, ASK_ONE, i, "enemy", play->table->units[members->units[i]].name)
            ->section = "Nearest enemy";
        choice_word(offers, "within_8", "Within 8″");
        choice_word(offers, "over_8", "Over 8″");
        choice_word(offers, "over_12", "Over 12″");
    }
}

/* It stays in sight for a unit that was near Dread last time, since that soon changes. */
static void ask_dread(const Play *play, Offers *offers, const BowMembers *members)
{
    const BowBattle *battle = play->state;
    for (size_t i = 0; i < members->count; i++) {
        int unit = members->units[i];
        Question *question =
            ask_of_unit(play, offers, ASK_ONE, i, "dread", play->table->units[unit].name);
        question->section = "Moving within 8″ of a Dread unit";
        question->folded = !battle->units[unit].position.dread;
        choice_word(offers, "none", "No");
        choice_word(offers, "closer", "Closer");
        choice_word(offers, "away", "Away");
    }
}

static void ask_general(const Play *play, Offers *offers, const BowCommand *group,
                        const BowMembers *members)
{
    const BowBattle *battle = play->state;
    ask(offers, ASK_ONE, "general_with", text_format(play->arena, "%s is", group->general_name))
        ->folded = play->table->turn > 1;
    choice_number(offers, NOBODY, "Alone");
    for (size_t i = 0; i < members->count; i++)
        choice_number(
            offers, members->units[i],
            text_format(play->arena, "With %s", play->table->units[members->units[i]].name));
    for (size_t i = 0; !group->commander_in_chief && i < members->count; i++) {
        int unit = members->units[i];
        Question *question = ask_of_unit(play, offers, ASK_YES_NO, i, "far_from_general",
                                         play->table->units[unit].name);
        question->section = "Over 8″ from the general";
        question->folded = !battle->units[unit].position.far_from_general;
    }
}

static void offer_activation(const Play *play, Offers *offers, int group, bool dread)
{
    const BowBattle *battle = play->state;
    BowMembers members = bow_members(play, group);
    BowPosition positions[BOW_MOST_ACTING];
    for (size_t i = 0; i < members.count; i++) {
        positions[i] = battle->units[members.units[i]].position;
        positions[i].dread = dread ? positions[i].dread : DREAD_NONE;
    }
    Activation usual = {group, battle->groups[group].general_with, true, positions, members.count};
    Offer *activate =
        offer(play, offers, "activate", &usual, "Activate %s", play->table->groups[group].name);
    activate->rolls = !bow_has_stress_to_spend(play, group);
    activate->hint = unit_names(play, members.units, members.count);
    ask_distances(play, offers, &members);
    ask_general(play, offers, &battle->groups[group], &members);
    if (dread)
        ask_dread(play, offers, &members);
}

void bow_offer_activations(const Play *play, Offers *offers)
{
    if (!bow_awaits(play, STEP_ACTIVATION))
        return;
    bool dread = faces_dread(play);
    for (int group = 0; (size_t)group < play->table->groups_count; group++)
        if (play->table->groups[group].side == play->side && bow_group_waits(play, group))
            offer_activation(play, offers, group, dread);
}
