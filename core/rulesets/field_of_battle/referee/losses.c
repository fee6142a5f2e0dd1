/* What fire and melee cost a unit, F2. The rule book has the tables, so the players enter it. */
#include "core/rulesets/field_of_battle/referee/plays.h"

typedef struct {
    int stands;
    bool disordered;
    bool fled;
} Harm;

typedef struct {
    int unit;
    int stands;
    bool disordered;
    bool fled;
} Losses;

typedef struct {
    Harm attacker;
    Harm defender;
} MeleeLosses;

// clang-format off
#define HARM_FIELDS(Type) \
    {INT_FIELD(Type, stands), .max = FOB_MOST_STANDS_LOST}, \
    {BOOL_FIELD(Type, disordered), .about = "It falls into disorder. False rallies nobody."}, \
    {BOOL_FIELD(Type, fled), .about = "It leaves the battle, with the stands that it has left."}
// clang-format on

static const Field losses_fields[] = {{UNIT_FIELD(Losses, unit)}, HARM_FIELDS(Losses)};
const Spec fob_losses_spec = {SPEC_OF(Losses, "FieldOfBattleLossesDetails", losses_fields)};

static const Field harm_fields[] = {HARM_FIELDS(Harm)};
static const Spec harm_spec = {SPEC_OF(Harm, "FieldOfBattleHarm", harm_fields)};

static const Field melee_losses_fields[] = {
    {OBJECT_FIELD(MeleeLosses, attacker, Harm, &harm_spec)},
    {OBJECT_FIELD(MeleeLosses, defender, Harm, &harm_spec)},
};
const Spec fob_melee_losses_spec = {
    SPEC_OF(MeleeLosses, "FieldOfBattleMeleeLossesDetails", melee_losses_fields)};

static Harm harm_of(const Losses *losses)
{
    return (Harm){losses->stands, losses->disordered, losses->fled};
}

static bool changes_unit(const Play *play, int unit, Harm harm)
{
    return harm.stands || harm.fled || (harm.disordered && !fob_troops(play, unit)->disordered);
}

static void suffer(Play *play, int unit, Harm harm)
{
    TableUnit *hit = &play->table->units[unit];
    FobTroops *troops = fob_troops(play, unit);
    take_losses(play, unit, harm.stands);
    if (!hit->left)
        return;
    if (harm.fled) {
        hit->fate = UNIT_FLED;
        tell_notable(play, "%s's %s fled the field.", play->names[hit->side], hit->name);
    } else if (harm.disordered && !troops->disordered) {
        troops->disordered = true;
        tell(play, "%s fell into disorder.", hit->name);
    }
}

const Error *fob_check_losses(const Play *play)
{
    const Losses *losses = play->details;
    const Error *error = fob_forbid_play(play);
    if (!error)
        error = fob_forbid_unit(play, "unit", losses->unit, play->side);
    if (error)
        return error;
    if (!changes_unit(play, losses->unit, harm_of(losses)))
        return forbid(play, "no_change", "stands", "That would leave %s as it is.",
                      fob_unit_name(play, losses->unit));
    return forbid_losses(play, "stands", losses->unit, losses->stands);
}

void fob_apply_losses(Play *play)
{
    const Losses *losses = play->details;
    suffer(play, losses->unit, harm_of(losses));
}

const Error *fob_check_melee_losses(const Play *play)
{
    const MeleeLosses *losses = play->details;
    const FobClash *clash = &fob_battle(play)->clash;
    if (!clash->unsettled)
        return forbid(play, "no_melee", NULL, "No melee is waiting for its losses.");
    const Error *error =
        forbid_losses(play, "attacker/stands", clash->attacker, losses->attacker.stands);
    return error ? error
                 : forbid_losses(play, "defender/stands", clash->defender, losses->defender.stands);
}

void fob_apply_melee_losses(Play *play)
{
    const MeleeLosses *losses = play->details;
    FobClash *clash = &fob_battle(play)->clash;
    clash->unsettled = false;
    if (!changes_unit(play, clash->attacker, losses->attacker) &&
        !changes_unit(play, clash->defender, losses->defender))
        tell(play, "The melee cost neither side anything.");
    suffer(play, clash->attacker, losses->attacker);
    suffer(play, clash->defender, losses->defender);
}

/* Returns the first of its questions. `path` is empty, or ends with a slash. */
static Question *ask_harm(const Play *play, Offers *offers, const char *path, int unit)
{
    Arena *arena = play->arena;
    int left = play->table->units[unit].left;
    Question *first = ask(offers, ASK_ONE, text_format(arena, "%sstands", path), "Stands lost");
    for (int stands = 0; stands <= left; stands++)
        choice_number(offers, stands, text_format(arena, "%d", stands));
    first->hint = text_format(arena, "Losing %d destroys it.", left);
    if (!fob_troops(play, unit)->disordered)
        ask(offers, ASK_YES_NO, text_format(arena, "%sdisordered", path), "Disordered");
    ask(offers, ASK_YES_NO, text_format(arena, "%sfled", path), "Fled the field")->folded = true;
    return first;
}

void fob_offer_losses(const Play *play, Offers *offers, int unit)
{
    offer(play, offers, "losses", &(Losses){unit, .stands = 1}, "Take losses")->unit = unit;
    ask_harm(play, offers, "", unit);
}

static void ask_melee_harm(const Play *play, Offers *offers, const char *path, int unit)
{
    int loser = fob_battle(play)->clash.loser;
    const TableUnit *hit = &play->table->units[unit];
    const char *section = text_format(play->arena, "%s's %s", play->names[hit->side], hit->name);
    Question *first = ask_harm(play, offers, path, unit);
    first->open = unit == loser;
    for (Question *question = first; question; question = question->next) {
        question->section = section;
        question->folded |= loser != NOBODY && unit != loser;
    }
}

/* What a melee most often costs its loser, at one tap each. */
static void offer_usual_harms(const Play *play, Offers *offers, const FobClash *clash)
{
    static const struct {
        Harm harm;
        const char *label;
    } usual[] = {
        {{1}, "1 stand"},   {{1, .disordered = true}, "1 and disorder"},
        {{2}, "2 stands"},  {{2, .disordered = true}, "2 and disorder"},
        {{0}, "No losses"}, {{0, .disordered = true}, "Disorder only"},
    };
    int left = play->table->units[clash->loser].left;
    bool disordered = fob_troops(play, clash->loser)->disordered;
    for (size_t i = 0; i < COUNT_OF(usual); i++) {
        Harm harm = usual[i].harm;
        if (harm.stands > left || (harm.disordered && (disordered || harm.stands == left)))
            continue;
        MeleeLosses losses = {0};
        *(clash->loser == clash->attacker ? &losses.attacker : &losses.defender) = harm;
        offer(play, offers, "melee_losses", &losses, "%s", usual[i].label);
    }
}

void fob_offer_melee_losses(const Play *play, Offers *offers)
{
    const FobClash *clash = &fob_battle(play)->clash;
    if (clash->loser == NOBODY)
        offer(play, offers, "melee_losses", &(MeleeLosses){0}, "No losses");
    else
        offer_usual_harms(play, offers, clash);
    offer(play, offers, "melee_losses", &(MeleeLosses){0}, "Other losses");
    ask_melee_harm(play, offers, "attacker/", clash->attacker);
    ask_melee_harm(play, offers, "defender/", clash->defender);
}
