#include "core/rulesets/book_of_war/referee/combat.h"

#include "core/base/numbers.h"
#include "core/rulesets/book_of_war/check.h"
#include "core/rulesets/book_of_war/referee/sequence.h"

typedef struct {
    int unit;
    int target;
    int attacks;
    int hits_on;
    bool hits_kill;
} Attack;

static const Field attack_fields[] = {
    {UNIT_FIELD(Attack, unit)},
    {UNIT_FIELD(Attack, target)},
    {INT_FIELD(Attack, attacks), .min = 1, .max = BOW_MOST_ATTACKS,
     .about = "Dice. Left out, as in the unit's last attack, or else its list."},
    {INT_FIELD(Attack, hits_on), .min = 1, .max = D6, .about = "The same, for the score needed."},
    {BOOL_FIELD(Attack, hits_kill), .fallback = true,
     .about = "Each hit removes a model. If not, the players enter the losses."},
};
const Spec bow_attack_spec = {SPEC_OF(Attack, "BookOfWarAttackDetails", attack_fields)};

/* With the unit's own numbers for those that were left out. */
static Attack attack_of(const Play *play)
{
    Attack attack = *(const Attack *)play->details;
    const BowTroops *troops = &((const BowBattle *)play->state)->units[attack.unit];
    attack.attacks = attack.attacks ? attack.attacks : troops->attacks;
    attack.hits_on = attack.hits_on ? attack.hits_on : troops->hits_on;
    return attack;
}

static bool has_begun(const Play *play)
{
    return ((const BowBattle *)play->state)->step >= STEP_ACTIVATION;
}

const Error *bow_check_attack(const Play *play)
{
    const Attack *sent = play->details;
    if (!has_begun(play))
        return bow_forbid_step(play, STEP_ACTIVATION);
    const Error *error = forbid_unit(play, "unit", sent->unit, play->side);
    if (!error)
        error = forbid_unit(play, "target", sent->target, opponent_of(play->side));
    if (error)
        return error;
    Attack attack = attack_of(play);
    if (!attack.attacks || !attack.hits_on)
        return forbid(play, "attack_unknown", attack.attacks ? "hits_on" : "attacks",
                      "Say how many dice %s rolls, and the score that they need.",
                      play->table->units[attack.unit].name);
    return NULL;
}

void bow_attack_stakes(const Play *play, Stakes *stakes)
{
    Attack attack = attack_of(play);
    int hits[D6];
    for (int face = 1; face <= D6; face++)
        hits[face - 1] = face >= attack.hits_on;
    stakes_add_dice(play->arena, stakes, (size_t)attack.attacks, D6, NULL);
    stakes_count(play->arena, stakes, tally_of_dice(play->arena, hits, D6, (size_t)attack.attacks),
                 "hit");
    explain(play->arena, &stakes->explanation,
            "Each die hits on %d or more, and there is no defence roll", attack.hits_on);
}

size_t bow_judge_attack(const Play *play)
{
    size_t hits = 0;
    for (size_t i = 0; i < play->faces_count; i++)
        hits += play->faces[i] >= attack_of(play).hits_on;
    return hits;
}

static void lose(Play *play, int unit, int count)
{
    int before = bow_ranks_left(play, unit);
    take_losses(play, unit, count);
    int ranks = bow_ranks_left(play, unit);
    if (ranks < before && play->table->units[unit].left)
        tell(play, "That left %d rank%s.", ranks, text_plural(ranks));
}

void bow_apply_attack(Play *play)
{
    Attack attack = attack_of(play);
    BowTroops *troops = &((BowBattle *)play->state)->units[attack.unit];
    int hits = (int)play->outcome;
    tell(play, "%s %s %s, needing %d: %s.", play->table->units[attack.unit].name,
         troops->shots ? "fired on" : "attacked", play->table->units[attack.target].name,
         attack.hits_on,
         hits ? text_format(play->arena, "%d hit%s", hits, text_plural(hits)) : "no hits");
    troops->shots = max(0, troops->shots - 1);
    troops->attacks = attack.attacks;
    troops->hits_on = attack.hits_on;
    troops->target = attack.target;
    troops->hits_kill = attack.hits_kill;
    if (attack.hits_kill)
        lose(play, attack.target, hits);
}

typedef struct {
    int unit;
    int lost;
} Losses;

static const Field losses_fields[] = {
    {UNIT_FIELD(Losses, unit), .about = "Of either side."},
    {INT_FIELD(Losses, lost), .min = 1, .max = MOST_STRENGTH, .fallback = 1},
};
const Spec bow_losses_spec = {SPEC_OF(Losses, "BookOfWarLossesDetails", losses_fields)};

const Error *bow_check_losses(const Play *play)
{
    const Losses *losses = play->details;
    const Error *error = forbid_unit(play, "unit", losses->unit, NOBODY);
    return error ? error : forbid_losses(play, "lost", losses->unit, losses->lost);
}

void bow_apply_losses(Play *play)
{
    const Losses *losses = play->details;
    lose(play, losses->unit, losses->lost);
}

typedef struct {
    int unit;
    int stress;
} Stress;

static const Field stress_fields[] = {
    {UNIT_FIELD(Stress, unit), .about = "Of either side."},
    {INT_FIELD(Stress, stress), .required = true, .max = BOW_MOST_STRESS,
     .about = "All that it has now."},
};
const Spec bow_stress_spec = {SPEC_OF(Stress, "BookOfWarStressDetails", stress_fields)};

/* B12. Stress that the opponent is about to spend cannot be shed, or hidden behind another rank. */
static const Error *forbids_dodging(const Play *play)
{
    const BowBattle *battle = play->state;
    return battle->step == STEP_STRESS ? bow_forbid_step(play, STEP_STRESS) : NULL;
}

const Error *bow_check_stress(const Play *play)
{
    const BowBattle *battle = play->state;
    const Stress *stress = play->details;
    const Error *error = forbid_unit(play, "unit", stress->unit, NOBODY);
    if (!error)
        error = forbids_dodging(play);
    if (!error && battle->units[stress->unit].stress == stress->stress)
        return forbid(play, "no_change", "stress", "%s has %d stress already.",
                      play->table->units[stress->unit].name, stress->stress);
    return error;
}

void bow_apply_stress(Play *play)
{
    const Stress *stress = play->details;
    int *held = &((BowBattle *)play->state)->units[stress->unit].stress;
    int change = stress->stress - *held;
    *held = stress->stress;
    tell(play, "%s %s %d stress, making %d.", play->table->units[stress->unit].name,
         change > 0 ? "gained" : "shed", max(change, -change), *held);
}

typedef struct {
    int unit;
    int files;
} Reform;

static const Field reform_fields[] = {
    {UNIT_FIELD(Reform, unit)},
    {INT_FIELD(Reform, files), .required = true, .min = 1, .max = BOW_MOST_FILES,
     .about = "Models in the front rank."},
};
const Spec bow_reform_spec = {SPEC_OF(Reform, "BookOfWarReformDetails", reform_fields)};

/* The narrowest and the widest front that the unit may take. */
static IntPair fronts_of(const Play *play, int unit)
{
    BowUnit formation = bow_formation(play, unit);
    if (!formation.base_mm || text_equal(formation.type, "artillery"))
        return (IntPair){1, formation.models};
    return (IntPair){bow_fewest_files(&formation), bow_most_files(&formation)};
}

static int front_of(const Play *play, int unit)
{
    BowUnit formation = bow_formation(play, unit);
    return min(formation.files, formation.models);
}

const Error *bow_check_reform(const Play *play)
{
    const Reform *reform = play->details;
    const Error *error = forbid_unit(play, "unit", reform->unit, play->side);
    if (!error)
        error = forbids_dodging(play);
    if (error)
        return error;
    IntPair fronts = fronts_of(play, reform->unit);
    const char *name = play->table->units[reform->unit].name;
    if (reform->files < fronts.first)
        return forbid(play, "frontage", "files", "%s needs at least %d in front.", name,
                      fronts.first);
    if (reform->files > fronts.second)
        return forbid(play, "two_ranks", "files", "%s can have at most %d in front.", name,
                      fronts.second);
    if (reform->files == front_of(play, reform->unit))
        return forbid(play, "no_change", "files", "%s has %d in front already.", name,
                      reform->files);
    return NULL;
}

void bow_apply_reform(Play *play)
{
    const Reform *reform = play->details;
    ((BowBattle *)play->state)->units[reform->unit].files = reform->files;
    int ranks = bow_ranks_left(play, reform->unit);
    tell(play, "%s formed up %d wide, with %d rank%s.", play->table->units[reform->unit].name,
         reform->files, ranks, text_plural(ranks));
}

static bool is_target(const Play *play, int unit)
{
    return unit != NOBODY && play->table->units[unit].side != play->side &&
           play->table->units[unit].fate == UNIT_FIGHTING;
}

/* An order to fire stands among the main offers until it is rolled. */
static void offer_attack(const Play *play, Offers *offers, int unit, int any_target)
{
    const BowTroops *troops = &((const BowBattle *)play->state)->units[unit];
    bool aimed = is_target(play, troops->target);
    Attack usual = {unit, aimed ? troops->target : any_target, max(troops->attacks, 1),
                    troops->hits_on ? troops->hits_on : D6, troops->hits_kill};
    if (troops->shots)
        offer(play, offers, "attack", &usual, "Fire with %s", play->table->units[unit].name);
    else
        offer(play, offers, "attack", &usual, "Attack")->unit = unit;
    ask(offers, ASK_ONE, "target", "Target")->open = !aimed;
    for (int target = 0; (size_t)target < play->table->units_count; target++)
        if (is_target(play, target))
            choice_unit(offers, play->table, target);
    ask_count(offers, "attacks", "Attacks", 1, BOW_MOST_ATTACKS)->open = !troops->attacks;
    ask_count(offers, "hits_on", "Score needed", 1, D6)->open = !troops->hits_on;
    Question *kills = ask(offers, ASK_YES_NO, "hits_kill", "Each hit removes a model");
    kills->hint = "If not, enter the losses yourselves.";
    kills->folded = troops->hits_kill;
}

static void offer_entry(const Play *play, Offers *offers, int unit, const char *type,
                        const void *details, const char *label)
{
    Offer *entry = offer(play, offers, type, details, "%s", label);
    entry->unit = unit;
    entry->prominence = OFFER_OTHER;
}

static void offer_entries(const Play *play, Offers *offers, int unit)
{
    const BowTroops *troops = &((const BowBattle *)play->state)->units[unit];
    offer_entry(play, offers, unit, "losses", &(Losses){unit, 1}, "Take losses");
    ask_count(offers, "lost", "Lost", 1, play->table->units[unit].left);
    if (forbids_dodging(play))
        return;

    int stress = troops->stress + (troops->stress < BOW_MOST_STRESS ? 1 : -1);
    offer_entry(play, offers, unit, "stress", &(Stress){unit, stress}, "Set stress");
    ask_count(offers, "stress", "Stress", 0, BOW_MOST_STRESS)->hint =
        text_format(play->arena, "It has %d now.", troops->stress);

    IntPair fronts = fronts_of(play, unit);
    int files = front_of(play, unit) == fronts.first ? fronts.second : fronts.first;
    if (files == front_of(play, unit))
        return;
    offer_entry(play, offers, unit, "reform", &(Reform){unit, files}, "Change its front");
    ask_count(offers, "files", "Models in front", fronts.first, fronts.second)->hint =
        text_format(play->arena, "It has %d now.", front_of(play, unit));
}

void bow_offer_combat(const Play *play, Offers *offers)
{
    int any_target = NOBODY;
    for (int unit = (int)play->table->units_count; unit-- > 0;)
        any_target = is_target(play, unit) ? unit : any_target;
    for (int unit = 0; (size_t)unit < play->table->units_count; unit++) {
        if (play->table->units[unit].side != play->side ||
            play->table->units[unit].fate != UNIT_FIGHTING)
            continue;
        if (has_begun(play) && any_target != NOBODY)
            offer_attack(play, offers, unit, any_target);
        offer_entries(play, offers, unit);
    }
}
