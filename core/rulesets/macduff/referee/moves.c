/* M9, and the moves of M7 and M14. The players measure; the referee says how far, and remembers. */
#include "core/rulesets/macduff/move.h"
#include "core/rulesets/macduff/referee/plays.h"

typedef enum { PACE_FULL, PACE_DEPLOY, PACE_MARCH_COLUMN, PACE_RETREAT } Pace;
static const char *const pace_names[] = {"full", "deploy", "march_column", "retreat", NULL};

static const struct {
    MacMode mode;
    const char *label;
    const char *way;
    const char *told;
} paces[] = {
    [PACE_FULL] = {MAC_FULL, "Full move", "into the forward arc", "advanced"},
    [PACE_DEPLOY] = {MAC_DEPLOY, "Deploy, or up to half a move",
                     "in any direction, and may still react", "shifted position"},
    [PACE_MARCH_COLUMN] = {MAC_MARCH_COLUMN, "March column", "into the forward arc",
                           "marched in column"},
    [PACE_RETREAT] = {MAC_FULL, "Retreat", "away from the enemy", "retreated"},
};

typedef struct {
    int *units;
    size_t units_count;
    Pace mode;
} March;

static const Field march_fields[] = {
    {INTS_FIELD(March, units), .max = MOST_TABLE_UNITS, .max_items = MOST_TABLE_UNITS,
     .about = "Of the active formation."},
    {CHOICE_FIELD(March, mode, pace_names), .about = "Left out, a full move."},
};
const Spec mac_march_spec = {SPEC_OF(March, "MacDuffMoveDetails", march_fields)};

static int yards_of(const Play *play, int unit, MacMode mode)
{
    MacAllowance allowance = {0};
    mac_move(play->arena, &(MacMove){mac_troops(play, unit)->arm, mode, {mac_scale(play)}},
             &allowance);
    return allowance.yards;
}

static const char *allowance_words(const Play *play, int unit, MacMode mode)
{
    return mac_distance_words(play, yards_of(play, unit, mode));
}

const Error *mac_forbid_moving(const Play *play, const char *field, int unit, bool reacting)
{
    const MacDeeds *deeds = &mac_troops(play, unit)->deeds;
    if (deeds->rallied)
        return forbid(play, "has_rallied", field, "%s has rallied, so it cannot move this turn.",
                      mac_name(play, unit));
    if (deeds->moved && !reacting)
        return forbid(play, "has_moved", field, "%s has moved this turn.", mac_name(play, unit));
    return NULL;
}

static const Error *forbid_marching(const Play *play, int unit, Pace pace)
{
    const Error *error = mac_forbid_acting(play, "units", unit);
    if (!error)
        error = mac_forbid_moving(play, "units", unit, false);
    if (error)
        return error;
    if (pace != PACE_RETREAT)
        return mac_forbid_engaged(play, "units", unit);
    if (!mac_is_shaken(play, unit))
        return forbid(play, "not_shaken", "units",
                      "%s is not shaken, so it cannot retreat without orders.",
                      mac_name(play, unit));
    return NULL;
}

const Error *mac_check_march(const Play *play)
{
    const March *march = play->details;
    if (!march->units_count)
        return forbid(play, "no_such_unit", "units", "Say which units move.");
    bool *named = ARENA_NEW(play->arena, bool, play->table->units_count);
    for (size_t i = 0; i < march->units_count; i++) {
        int unit = march->units[i];
        const Error *error = forbid_marching(play, unit, march->mode);
        if (error)
            return error;
        if (named[unit])
            return forbid(play, "named_twice", "units", "Name %s only once.", mac_name(play, unit));
        named[unit] = true;
    }
    return NULL;
}

void mac_march_stakes(const Play *play, Stakes *stakes)
{
    const March *march = play->details;
    for (size_t i = 0; i < march->units_count; i++)
        explain(play->arena, &stakes->explanation, "%s: up to %s, %s.",
                mac_name(play, march->units[i]),
                allowance_words(play, march->units[i], paces[march->mode].mode),
                paces[march->mode].way);
}

void mac_apply_march(Play *play)
{
    const March *march = play->details;
    for (size_t i = 0; i < march->units_count; i++) {
        int unit = march->units[i];
        mac_troops(play, unit)->deeds.moved =
            march->mode == PACE_DEPLOY ? MAC_MOVED_HALF : MAC_MOVED_FAR;
        mac_disengage(play, unit);
    }
    mac_state(play)->stirred = true;
    tell(play, "%s %s.", unit_names(play, march->units, march->units_count),
         paces[march->mode].told);
}

/* "12" (300 yards)", or where the units differ, that and the longest. */
static const char *allowances_words(const Play *play, const March *march, MacMode mode)
{
    int slowest = march->units[0], fastest = slowest;
    for (size_t i = 1; i < march->units_count; i++) {
        int unit = march->units[i], yards = yards_of(play, unit, mode);
        slowest = yards < yards_of(play, slowest, mode) ? unit : slowest;
        fastest = yards > yards_of(play, fastest, mode) ? unit : fastest;
    }
    if (slowest == fastest)
        return allowance_words(play, slowest, mode);
    return text_format(play->arena, "%s on foot, %s mounted", allowance_words(play, slowest, mode),
                       allowance_words(play, fastest, mode));
}

/* Offers it to every unit that can go at this pace. Returns them, who may be none. */
static March offer_march(const Play *play, Offers *offers, Pace pace, const char *label)
{
    March march = {ARENA_NEW(play->arena, int, play->table->units_count), .mode = pace};
    for (int unit = 0; (size_t)unit < play->table->units_count; unit++)
        if (play->table->units[unit].group == mac_state(play)->active &&
            !forbid_marching(play, unit, pace))
            march.units[march.units_count++] = unit;
    if (!march.units_count)
        return march;
    offer(play, offers, "move", &march, "%s", label);
    Question *units = ask(offers, ASK_SOME, "units", "Which units?");
    units->least = 1;
    units->most = (int)march.units_count;
    for (size_t i = 0; i < march.units_count; i++)
        choice_unit(offers, play->table, march.units[i]);
    return march;
}

void mac_offer_marches(const Play *play, Offers *offers)
{
    March march = offer_march(play, offers, PACE_FULL, "Move");
    if (march.units_count) {
        ask(offers, ASK_ONE, "mode", "How?");
        for (Pace pace = PACE_FULL; pace < PACE_RETREAT; pace++)
            choice_word(offers, pace_names[pace], paces[pace].label)->hint =
                allowances_words(play, &march, paces[pace].mode);
    }
    if (offer_march(play, offers, PACE_RETREAT, paces[PACE_RETREAT].label).units_count)
        offers->last->hint = "A shaken unit may do so, whatever its orders.";
}

typedef enum { FALL_BACK, CHANGE_FORMATION } Response;
static const char *const response_names[] = {"fall_back", "change_formation", NULL};

typedef struct {
    int unit;
    Response how;
} Reaction;

static const Field reaction_fields[] = {
    {UNIT_FIELD(Reaction, unit)},
    {CHOICE_FIELD(Reaction, how, response_names), .required = true},
};
const Spec mac_reaction_spec = {SPEC_OF(Reaction, "MacDuffReactDetails", reaction_fields)};

const Error *mac_check_reaction(const Play *play)
{
    const Reaction *reaction = play->details;
    const Error *error = mac_forbid_reacting(play, "unit", reaction->unit);
    if (error || reaction->how != FALL_BACK)
        return error;
    return mac_forbid_moving(play, "how", reaction->unit, true);
}

void mac_apply_reaction(Play *play)
{
    const Reaction *reaction = play->details;
    int unit = reaction->unit;
    mac_troops(play, unit)->deeds.reacted = true;
    if (reaction->how == CHANGE_FORMATION) {
        tell(play, "%s reacted, and changed formation.", mac_name(play, unit));
        return;
    }
    tell(play, "%s reacted, and fell back%s.", mac_name(play, unit),
         mac_is_engaged(play, unit) ? " before the charge" : "");
    mac_disengage(play, unit);
}

void mac_offer_reaction(const Play *play, Offers *offers, int unit)
{
    bool mobile = !mac_forbid_moving(play, "how", unit, true);
    offer(play, offers, "react", &(Reaction){unit, mobile ? FALL_BACK : CHANGE_FORMATION},
          mobile ? "React: fall back or re-form" : "React: change formation");
    mac_offer_for(play, offers, unit, true);
    if (!mobile)
        return;
    ask(offers, ASK_ONE, "how", "How?");
    choice_word(offers, response_names[FALL_BACK], "Fall back")->hint =
        allowance_words(play, unit, MAC_DEPLOY);
    choice_word(offers, response_names[CHANGE_FORMATION], "Change formation");
}
