/* M10 to M13. */
#include "core/rulesets/macduff/referee/plays.h"
#include "core/rulesets/macduff/shooting.h"

enum { LONGEST_RANGE = 1000 };

typedef struct {
    int unit;
    int target;
    int range;
    bool cover;
    bool reacting;
} Shot;

static const Field shot_fields[] = {
    {UNIT_FIELD(Shot, unit)},
    {UNIT_FIELD(Shot, target)},
    {INT_FIELD(Shot, range), .required = true, .max = LONGEST_RANGE,
     .about = "In inches, rounded up. A battery fires canister where that reaches."},
    {BOOL_FIELD(Shot, cover), .about = "Makes infantry a difficult target. The rest always are."},
    {BOOL_FIELD(Shot, reacting)},
};
const Spec mac_shot_spec = {SPEC_OF(Shot, "MacDuffShootDetails", shot_fields)};

/* Every range, and half of it for small arms, is a whole number of inches at either scale. */
static int inches_of(const Play *play, int yards)
{
    return (int)mac_inches(mac_scale(play), yards);
}

/* Where the nearer of a weapon's two bands ends. */
static int close_yards(MacWeapon weapon)
{
    return mac_is_small_arm(weapon) ? mac_range_yards(weapon) / 2 : mac_range_yards(MAC_CANISTER);
}

static MacFirer firer_of(const Play *play, const Shot *shot)
{
    MacWeapon weapon = mac_troops(play, shot->unit)->weapon;
    if (weapon == MAC_SHOT && shot->range <= inches_of(play, close_yards(weapon)))
        weapon = MAC_CANISTER;
    int left = play->table->units[shot->unit].left;
    return (MacFirer){weapon, left, left, mac_is_shaken(play, shot->unit)};
}

static const Error *aim(const Play *play, MacVolley *volley, Explanation *why)
{
    const Shot *shot = play->details;
    MacFirer firer = firer_of(play, shot);
    bool difficult = shot->cover || mac_troops(play, shot->target)->arm != MAC_INFANTRY;
    return mac_aim(play->arena, &firer, difficult ? MAC_DIFFICULT_TARGET : MAC_NORMAL_TARGET,
                   shot->range, mac_scale(play), volley, why);
}

static const Error *forbid_firer(const Play *play, const Shot *shot)
{
    const Error *error = mac_forbid_attacker(play, shot->unit, shot->reacting);
    if (error)
        return error;
    const MacTroops *troops = mac_troops(play, shot->unit);
    const char *name = mac_name(play, shot->unit);
    if (!troops->shoots)
        return forbid(play, "cannot_shoot", "unit", "%s has nothing to shoot with.", name);
    if (troops->deeds.fired)
        return forbid(play, "has_fired", "unit", "%s has fired this turn.", name);
    MacFirer firer = firer_of(play, shot);
    if (!mac_dice(&firer))
        return forbid(play, "cannot_shoot", "unit", "%s has under the %d figures that a die takes.",
                      name, MAC_FIGURES_TO_A_DIE);
    return NULL;
}

const Error *mac_check_shot(const Play *play)
{
    const Shot *shot = play->details;
    const Error *error = forbid_firer(play, shot);
    if (!error)
        error = mac_forbid_target(play, shot->unit, shot->target, shot->reacting);
    if (error)
        return error;
    error = aim(play, &(MacVolley){0}, &(Explanation){0});
    return error ? forbid(play, error->code, "range", "%s", error->detail) : NULL;
}

void mac_shot_stakes(const Play *play, Stakes *stakes)
{
    Arena *arena = play->arena;
    MacVolley volley = {0};
    aim(play, &volley, &stakes->explanation);
    stakes_add_dice(arena, stakes, (size_t)volley.dice, D6, NULL);
    Tally hits = tally_of_dice(arena, volley.hits_by_face, D6, (size_t)volley.dice);
    stakes_count(arena, stakes, hits, "hit");

    const TableUnit *target = &play->table->units[((const Shot *)play->details)->target];
    int needed = mac_losses_to_shake((MacStrength){target->began, target->left});
    if (needed && needed < target->left && (size_t)needed < stakes->prospects_count)
        explain(arena, &stakes->explanation, "%d hit%s would shake %s: a chance of %.1f%%.", needed,
                text_plural(needed), target->name,
                100 * tally_at_least(arena, hits, (size_t)needed).value.value);
}

size_t mac_judge_shot(const Play *play)
{
    MacVolley volley = {0};
    aim(play, &volley, &(Explanation){0});
    return (size_t)mac_hits(&volley, play->faces, play->faces_count);
}

void mac_apply_shot(Play *play)
{
    const Shot *shot = play->details;
    MacTroops *troops = mac_troops(play, shot->unit);
    troops->deeds.fired = true;
    troops->deeds.reacted = shot->reacting;
    troops->last_aim = (MacAim){shot->target, shot->range, shot->cover};
    mac_troops(play, shot->target)->provoker = shot->unit;
    int hits = (int)play->outcome;
    tell(play, "%s %sfired %sat %s: %s.", mac_name(play, shot->unit),
         shot->reacting ? "reacted, and " : "",
         firer_of(play, shot).weapon == MAC_CANISTER ? "canister " : "",
         mac_name(play, shot->target),
         hits ? text_format(play->arena, "%d hit%s", hits, text_plural(hits)) : "no hits");
    mac_suffer(play, shot->target, hits);
}

static void ask_range(const Play *play, Offers *offers, MacWeapon weapon)
{
    Arena *arena = play->arena;
    int close = close_yards(weapon), reach = mac_range_yards(weapon);
    bool guns = !mac_is_small_arm(weapon);
    ask(offers, ASK_ONE, "range", "Range");
    choice_number(offers, inches_of(play, close),
                  text_format(arena, "Up to %d\"", inches_of(play, close)))
        ->hint = text_format(arena, "%s%d yards", guns ? "Canister, " : "", close);
    choice_number(offers, inches_of(play, reach),
                  text_format(arena, "Over %d\"", inches_of(play, close)))
        ->hint =
        text_format(arena, "%s %s", guns ? "Shot, to" : "To", mac_distance_words(play, reach));
}

/* The band of its last shot. A first one is likely to be long, and a charge is met close. */
static int likely_range(const Play *play, int unit)
{
    const MacTroops *troops = mac_troops(play, unit);
    int close = inches_of(play, close_yards(troops->weapon));
    bool was_close = troops->last_aim.target != NOBODY && troops->last_aim.range <= close;
    return was_close || mac_is_engaged(play, unit)
               ? close
               : inches_of(play, mac_range_yards(troops->weapon));
}

void mac_offer_shot(const Play *play, Offers *offers, int unit, bool reacting)
{
    Shot shot = {unit, .reacting = reacting};
    if (forbid_firer(play, &shot))
        return;
    const MacTroops *troops = mac_troops(play, unit);
    shot.target = mac_likely_target(play, unit, reacting);
    if (shot.target == NOBODY)
        return;
    shot.range = likely_range(play, unit);
    shot.cover = troops->last_aim.cover && troops->last_aim.target == shot.target;
    offer(play, offers, "shoot", &shot, reacting ? "React: shoot" : "Shoot");
    mac_offer_for(play, offers, unit, reacting);
    mac_ask_target(play, offers, unit, reacting);
    ask_range(play, offers, troops->weapon);
    ask(offers, ASK_YES_NO, "cover", "In cover, or otherwise hard to hit")->hint =
        "Cavalry and guns always count as hard to hit.";
}
