#include "core/rulesets/book_of_war/referee/overrules.h"

#include "core/rulesets/book_of_war/referee/sequence.h"

#define SIDE_FIELD(Type, member) INT_FIELD(Type, member), .required = true, .max = BOW_SIDES - 1

typedef struct {
    int next;
    int first;
    bool holding;
} SequenceRuling;

static const Field sequence_fields[] = {
    {SIDE_FIELD(SequenceRuling, next), .about = "The side that activates next."},
    {SIDE_FIELD(SequenceRuling, first), .about = "The side that opens each turn."},
    {BOOL_FIELD(SequenceRuling, holding), .about = "The next activation is at -1 Will."},
};
const Spec bow_sequence_ruling_spec = {
    SPEC_OF(SequenceRuling, "BookOfWarOverruleSequenceDetails", sequence_fields)};

void bow_apply_sequence_ruling(Play *play)
{
    BowBattle *battle = play->state;
    const SequenceRuling *ruling = play->details;
    if (ruling->first != battle->first || battle->step < STEP_ACTIVATION)
        tell(play, "%s was to activate first in every turn.", play->names[ruling->first]);
    battle->first = ruling->first;
    bow_hand_to(play, ruling->next, ruling->holding);
    tell(play, "The next activation went to %s%s.", play->names[ruling->next],
         ruling->holding ? ", holding the initiative" : "");
}

typedef struct {
    int group;
    bool acted;
    BowNerve nerve;
} GroupRuling;

static const Field group_fields[] = {
    {GROUP_FIELD(GroupRuling, group)},
    {BOOL_FIELD(GroupRuling, acted), .about = "This turn."},
    {CHOICE_FIELD(GroupRuling, nerve, bow_nerve_names)},
};
const Spec bow_group_ruling_spec = {
    SPEC_OF(GroupRuling, "BookOfWarOverruleGroupDetails", group_fields)};

const Error *bow_check_group_ruling(const Play *play)
{
    return bow_forbid_group(play, ((const GroupRuling *)play->details)->group, NOBODY);
}

void bow_apply_group_ruling(Play *play)
{
    static const char *const nerves[] = {
        [NERVE_BY_LOSSES] = "was to break by its losses",
        [NERVE_STEADY] = "was to stand whatever its losses",
        [NERVE_BROKEN] = "counted as broken",
    };
    BowBattle *battle = play->state;
    const GroupRuling *ruling = play->details;
    BowCommand *group = &battle->groups[ruling->group];
    const char *name = play->table->groups[ruling->group].name;
    if (ruling->nerve != group->nerve)
        tell(play, "%s %s.", name, nerves[ruling->nerve]);
    if (ruling->nerve == group->nerve || ruling->acted != group->acted)
        tell(play, "%s counted as %s this turn.", name,
             ruling->acted ? "having acted" : "yet to act");
    group->nerve = ruling->nerve;
    group->acted = ruling->acted;
    if (battle->step > STEP_ACTIVATION && battle->group == ruling->group && !ruling->acted)
        bow_hand_to(play, battle->active, battle->holding);
}

typedef struct {
    int army;
    bool fights_on;
} ArmyRuling;

static const Field army_fields[] = {
    {SIDE_FIELD(ArmyRuling, army)},
    {BOOL_FIELD(ArmyRuling, fights_on), .about = "To its last unit, whatever its losses."},
};
const Spec bow_army_ruling_spec = {
    SPEC_OF(ArmyRuling, "BookOfWarOverruleArmyDetails", army_fields)};

void bow_apply_army_ruling(Play *play)
{
    const ArmyRuling *ruling = play->details;
    ((BowBattle *)play->state)->armies[ruling->army].fights_on = ruling->fights_on;
    tell(play, "%s's army was to %s.", play->names[ruling->army],
         ruling->fights_on ? "fight on to its last unit" : "break by its losses");
}

static void offer_group_ruling(const Play *play, Offers *offers)
{
    offer(play, offers, "overrule_group", &(GroupRuling){0}, "Put a group right");
    ask(offers, ASK_ONE, "group", "Group")->open = true;
    for (int place = 0; (size_t)place < play->table->groups_count; place++) {
        const TableGroup *group = &play->table->groups[place];
        choice_number(offers, place, group->name)->hint = play->names[group->side];
    }
    ask(offers, ASK_YES_NO, "acted", "It has acted this turn");
    ask(offers, ASK_ONE, "nerve", "It");
    choice_word(offers, bow_nerve_names[NERVE_BY_LOSSES], "Breaks by its losses");
    choice_word(offers, bow_nerve_names[NERVE_STEADY], "Stands");
    choice_word(offers, bow_nerve_names[NERVE_BROKEN], "Is broken");
}

void bow_offer_rulings(const Play *play, Offers *offers)
{
    const BowBattle *battle = play->state;
    offer(play, offers, "overrule_sequence",
          &(SequenceRuling){opponent_of(battle->active), battle->first}, "Say who activates next")
        ->hint = "This ends any activation that is under way.";
    ask_side(play, offers, "next", "Next to activate");
    ask_side(play, offers, "first", "First in every turn");
    ask(offers, ASK_YES_NO, "holding", "Holding the initiative, at −1 Will");

    offer_group_ruling(play, offers);

    int army =
        battle->armies[opponent_of(play->side)].broken ? opponent_of(play->side) : play->side;
    offer(play, offers, "overrule_army", &(ArmyRuling){army, !battle->armies[army].fights_on},
          "Let an army fight on");
    ask_side(play, offers, "army", "Army");
    ask(offers, ASK_YES_NO, "fights_on", "It fights on, whatever its losses");
}
