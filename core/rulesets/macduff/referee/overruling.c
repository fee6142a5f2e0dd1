/* What the players can put right, beyond a unit's strength. */
#include "core/rulesets/macduff/referee/plays.h"

typedef struct {
    int unit;
} DeedsRuling;

static const Field deeds_fields[] = {
    {UNIT_FIELD(DeedsRuling, unit),
     .about = "It leaves any melee, and counts as having done nothing this turn."},
};
const Spec mac_deeds_ruling_spec = {
    SPEC_OF(DeedsRuling, "MacDuffOverruleActionsDetails", deeds_fields)};

const Error *mac_check_deeds_ruling(const Play *play)
{
    return forbid_unit(play, "unit", ((const DeedsRuling *)play->details)->unit, NOBODY);
}

void mac_apply_deeds_ruling(Play *play)
{
    int unit = ((const DeedsRuling *)play->details)->unit;
    mac_troops(play, unit)->deeds = (MacDeeds){0};
    mac_disengage(play, unit);
    tell(play, "%s counted as free to act.", mac_name(play, unit));
}

static void offer_deeds_ruling(const Play *play, Offers *offers)
{
    const Offer *offered = NULL;
    for (int unit = 0; (size_t)unit < play->table->units_count; unit++) {
        if (!mac_is_fighting(play, unit))
            continue;
        if (!offered) {
            offered = offer(play, offers, "overrule_actions", &(DeedsRuling){unit}, "Free a unit");
            offers->last->hint = deeds_fields->about;
            ask(offers, ASK_ONE, "unit", "Unit")->open = true;
        }
        choice_unit_of_any_side(offers, play->table, unit, play->names);
    }
}

typedef enum { IS_ACTING, IS_WAITING, HAS_ACTED } Standing;
static const char *const standing_names[] = {"acting", "waiting", "acted", NULL};

typedef struct {
    int group;
    Standing standing;
} FormationRuling;

static const Field formation_fields[] = {
    {GROUP_FIELD(FormationRuling, group)},
    {CHOICE_FIELD(FormationRuling, standing, standing_names), .required = true},
};
const Spec mac_formation_ruling_spec = {
    SPEC_OF(FormationRuling, "MacDuffOverruleFormationDetails", formation_fields)};

const Error *mac_check_formation_ruling(const Play *play)
{
    if (mac_state(play)->phase == MAC_ORDERING)
        return mac_forbid_phase(play, MAC_DRAWING);
    return mac_forbid_group(play, "group", ((const FormationRuling *)play->details)->group, NOBODY);
}

void mac_apply_formation_ruling(Play *play)
{
    static const char *const told[] = {
        [IS_ACTING] = "acting", [IS_WAITING] = "yet to act", [HAS_ACTED] = "having acted"};
    const FormationRuling *ruling = play->details;
    MacState *state = mac_state(play);
    bool is_active = state->active == ruling->group, to_be_active = ruling->standing == IS_ACTING;
    if (is_active != to_be_active)
        mac_end_activation(play);
    if (to_be_active)
        mac_begin_activation(play, ruling->group);
    state->brigades[ruling->group].acted = ruling->standing != IS_WAITING;
    tell(play, "%s counted as %s.", play->table->groups[ruling->group].name,
         told[ruling->standing]);
}

static void offer_formation_ruling(const Play *play, Offers *offers)
{
    const Offer *offered = NULL;
    for (int group = 0; (size_t)group < play->table->groups_count; group++) {
        const TableGroup *formation = &play->table->groups[group];
        if (!mac_group_stands(play, group))
            continue;
        if (!offered) {
            offered = offer(play, offers, "overrule_formation", &(FormationRuling){group},
                            "Put the cards right");
            ask(offers, ASK_ONE, "group", "Formation")->open = true;
        }
        choice_number(offers, group, formation->name)->hint = play->names[formation->side];
    }
    if (!offered)
        return;
    ask(offers, ASK_ONE, "standing", "This turn, it");
    choice_word(offers, standing_names[IS_ACTING], "Acts now");
    choice_word(offers, standing_names[IS_WAITING], "Has yet to act");
    choice_word(offers, standing_names[HAS_ACTED], "Has acted");
}

const Error *mac_check_order_ruling(const Play *play)
{
    if (!mac_has_ordered(play, play->side))
        return mac_forbid_phase(play, MAC_DRAWING);
    return mac_forbid_order(play, "", play->details);
}

void mac_apply_order_ruling(Play *play)
{
    const MacOrder *order = play->details;
    tell(play, "%s put right the order of %s.", play->names[play->side],
         play->table->groups[order->group].name);
    mac_give_order(play, order);
}

static void offer_order_rulings(const Play *play, Offers *offers)
{
    for (int group = 0; (size_t)group < play->table->groups_count; group++) {
        const TableGroup *formation = &play->table->groups[group];
        if (formation->side != play->side || !mac_group_stands(play, group))
            continue;
        offer(play, offers, "overrule_order", &mac_state(play)->brigades[group].order,
              "Put right the order of %s", formation->name)
            ->hint = "Your opponent sees your reason, but not the order.";
        mac_ask_steps(offers, "steps", "Its order");
    }
}

void mac_offer_rulings(const Play *play, Offers *offers)
{
    offer_deeds_ruling(play, offers);
    if (mac_state(play)->phase != MAC_ORDERING)
        offer_formation_ruling(play, offers);
    if (mac_has_ordered(play, play->side))
        offer_order_rulings(play, offers);
}
