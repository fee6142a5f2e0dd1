/* Charges, and the melees that follow. The players fight them with their own dice (M16). */
#include "core/rulesets/macduff/move.h"
#include "core/rulesets/macduff/referee/plays.h"

typedef struct {
    int unit;
    int target;
    bool reacting;
} Charge;

static const Field charge_fields[] = {
    {UNIT_FIELD(Charge, unit)},
    {UNIT_FIELD(Charge, target)},
    {BOOL_FIELD(Charge, reacting)},
};
const Spec mac_charge_spec = {SPEC_OF(Charge, "MacDuffChargeDetails", charge_fields)};

static const Error *forbid_charger(const Play *play, const Charge *charge, MacAllowance *reach)
{
    const Error *error = mac_forbid_attacker(play, charge->unit, charge->reacting);
    if (!error)
        error = mac_forbid_moving(play, "unit", charge->unit, charge->reacting);
    if (error)
        return error;
    MacMove move = {mac_troops(play, charge->unit)->arm, MAC_CHARGE, {mac_scale(play)}};
    error = mac_move(play->arena, &move, reach);
    return error ? forbid(play, error->code, "unit", "%s", error->detail) : NULL;
}

const Error *mac_check_charge(const Play *play)
{
    const Charge *charge = play->details;
    const Error *error = forbid_charger(play, charge, &(MacAllowance){0});
    return error ? error : mac_forbid_target(play, charge->unit, charge->target, charge->reacting);
}

void mac_apply_charge(Play *play)
{
    const Charge *charge = play->details;
    MacTroops *troops = mac_troops(play, charge->unit);
    troops->deeds.moved = MAC_MOVED_FAR;
    troops->deeds.reacted = charge->reacting;
    troops->contact = MAC_CHARGING;
    troops->foe = charge->target;
    mac_troops(play, charge->target)->provoker = charge->unit;
    mac_state(play)->stirred |= play->side == mac_state(play)->side;
    tell_notable(play, "%s %scharged %s.", mac_name(play, charge->unit),
                 charge->reacting ? "reacted, and " : "", mac_name(play, charge->target));
}

void mac_offer_charge(const Play *play, Offers *offers, int unit, bool reacting)
{
    Charge charge = {unit, .reacting = reacting};
    MacAllowance reach = {0};
    if (forbid_charger(play, &charge, &reach))
        return;
    charge.target = mac_likely_target(play, unit, reacting);
    if (charge.target == NOBODY)
        return;
    offer(play, offers, "charge", &charge, reacting ? "React: charge" : "Charge");
    mac_offer_for(play, offers, unit, reacting);
    mac_ask_target(play, offers, unit, reacting);
    offers->last->questions->hint =
        text_format(play->arena, "It can charge %s.", mac_distance_words(play, reach.yards));
}

typedef enum { NEITHER, ATTACKER, DEFENDER } Loser;
static const char *const loser_names[] = {"neither", "attacker", "defender", NULL};

typedef struct {
    int attacker;
    int attacker_lost;
    int defender_lost;
    Loser loser;
} Melee;

static const Field melee_fields[] = {
    {UNIT_FIELD(Melee, attacker), .about = "The unit that charged. Its target is the defender."},
    {INT_FIELD(Melee, attacker_lost), .max = MOST_STRENGTH},
    {INT_FIELD(Melee, defender_lost), .max = MOST_STRENGTH},
    {CHOICE_FIELD(Melee, loser, loser_names), .required = true},
};
const Spec mac_melee_spec = {SPEC_OF(Melee, "MacDuffMeleeDetails", melee_fields)};

const Error *mac_check_melee(const Play *play)
{
    const Melee *melee = play->details;
    const Error *error = forbid_unit(play, "attacker", melee->attacker, NOBODY);
    if (error)
        return error;
    if (!mac_melee_is_due(play, melee->attacker))
        return forbid(play, "no_melee", "attacker", "%s has no charge to fight out now.",
                      mac_name(play, melee->attacker));
    error = forbid_losses(play, "attacker_lost", melee->attacker, melee->attacker_lost);
    return error ? error
                 : forbid_losses(play, "defender_lost", mac_troops(play, melee->attacker)->foe,
                                 melee->defender_lost);
}

static int loser_of(const Play *play, const Melee *melee)
{
    return melee->loser == ATTACKER   ? melee->attacker
           : melee->loser == DEFENDER ? mac_troops(play, melee->attacker)->foe
                                      : NOBODY;
}

/* M14. The melee's own losses count. */
static bool loser_routs(const Play *play, const Melee *melee)
{
    if (melee->loser == NEITHER)
        return false;
    const TableUnit *loser = &play->table->units[loser_of(play, melee)];
    int left =
        loser->left - (melee->loser == ATTACKER ? melee->attacker_lost : melee->defender_lost);
    return left && !mac_losses_to_shake((MacStrength){loser->began, left});
}

void mac_melee_stakes(const Play *play, Stakes *stakes)
{
    if (loser_routs(play, play->details))
        explain(play->arena, &stakes->explanation, "%s will rout, being shaken and beaten.",
                mac_name(play, loser_of(play, play->details)));
}

/* Two units that charged each other fight one melee. */
static void lock(Play *play, int attacker, int defender)
{
    MacTroops *first = mac_troops(play, attacker), *second = mac_troops(play, defender);
    first->deeds.fought = second->deeds.fought = true;
    first->contact = MAC_LOCKED;
    if (second->foe == attacker)
        second->contact = MAC_APART;
}

void mac_apply_melee(Play *play)
{
    const Melee *melee = play->details;
    int attacker = melee->attacker, defender = mac_troops(play, attacker)->foe;
    int loser = loser_of(play, melee);
    bool routs = loser_routs(play, melee);
    if (loser == NOBODY)
        tell(play, "%s fought %s, and neither gave way.", mac_name(play, attacker),
             mac_name(play, defender));
    else
        tell_notable(play, "%s beat %s in melee.",
                     mac_name(play, loser == attacker ? defender : attacker),
                     mac_name(play, loser));
    mac_suffer(play, attacker, melee->attacker_lost);
    mac_suffer(play, defender, melee->defender_lost);
    lock(play, attacker, defender);
    if (loser != NOBODY)
        mac_disengage(play, loser);
    if (routs) {
        play->table->units[loser].fate = UNIT_FLED;
        tell_notable(play, "%s routed.", mac_name(play, loser));
    }
}

static void ask_losses(const Play *play, Offers *offers, const char *field, int unit)
{
    const TableUnit *troops = &play->table->units[unit];
    ask_count(offers, field, text_format(play->arena, "Lost by %s", troops->name), 0, troops->left)
        ->hint =
        text_format(play->arena, "It has %s.", strength_words(play->arena, troops, troops->left));
}

static bool is_second_of_two_charges(const Play *play, int attacker)
{
    int defender = mac_troops(play, attacker)->foe;
    return mac_melee_is_due(play, defender) && mac_troops(play, defender)->foe == attacker &&
           play->table->units[attacker].side != mac_state(play)->side;
}

/* Either side may enter one, but it is the active side's job. */
void mac_offer_melees(const Play *play, Offers *offers)
{
    for (int attacker = 0; (size_t)attacker < play->table->units_count; attacker++) {
        if (!mac_melee_is_due(play, attacker) || is_second_of_two_charges(play, attacker))
            continue;
        int defender = mac_troops(play, attacker)->foe;
        Offer *melee = offer(play, offers, "melee", &(Melee){attacker}, "Melee: %s and %s",
                             mac_name(play, attacker), mac_name(play, defender));
        melee->hint = "Fight it with your own dice, and enter what came of it.";
        melee->prominence = play->side == mac_state(play)->side ? OFFER_MAIN : OFFER_OTHER;
        ask_losses(play, offers, "attacker_lost", attacker);
        ask_losses(play, offers, "defender_lost", defender);
        ask(offers, ASK_ONE, "loser", "Who was beaten?")->open = true;
        choice_word(offers, loser_names[ATTACKER], mac_name(play, attacker));
        choice_word(offers, loser_names[DEFENDER], mac_name(play, defender));
        choice_word(offers, loser_names[NEITHER], "Neither")->hint = "They stay in melee";
    }
}
