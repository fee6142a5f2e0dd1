#include "core/referee/common_plays.h"

#include <stdlib.h>

enum { MOST_POINTS_AT_ONCE = 10000 };

typedef struct {
    int points;
} Scoring;

static const Field scoring_fields[] = {
    {INT_FIELD(Scoring, points), .required = true, .min = -MOST_POINTS_AT_ONCE,
     .max = MOST_POINTS_AT_ONCE, .about = "Added to the side's own score."},
};
static const Spec scoring_spec = {SPEC_OF(Scoring, "ScoreDetails", scoring_fields)};

static const Error *check_score(const Play *play)
{
    int points = ((const Scoring *)play->details)->points;
    if (!points)
        return forbid(play, "no_change", "points", "That would leave the score as it is.");
    if (abs(play->table->sides[play->side].score + points) > MOST_SCORE)
        return forbid(play, "score_too_large", "points", "A score can reach %d.", MOST_SCORE);
    return NULL;
}

static void apply_score(Play *play)
{
    int points = ((const Scoring *)play->details)->points;
    int *score = &play->table->sides[play->side].score;
    *score += points;
    tell(play, "%s %s %d point%s, making %d.", play->names[play->side],
         points > 0 ? "scored" : "gave up", abs(points), text_plural(abs(points)), *score);
}

typedef struct {
    int unit;
    int change;
    UnitFate fate;
} UnitRuling;

static const Field ruling_fields[] = {
    {UNIT_FIELD(UnitRuling, unit)},
    {INT_FIELD(UnitRuling, change), .min = -MOST_STRENGTH, .max = MOST_STRENGTH,
     .about = "In its strength, which stays between 0 and what it began with."},
    {CHOICE_FIELD(UnitRuling, fate, unit_fate_names)},
};
static const Spec ruling_spec = {SPEC_OF(UnitRuling, "OverruleUnitDetails", ruling_fields)};

static const Error *check_unit_ruling(const Play *play)
{
    const UnitRuling *ruling = play->details;
    if ((size_t)ruling->unit >= play->table->units_count || !play->table->units[ruling->unit].began)
        return forbid(play, "no_such_unit", "unit", "This battle has no such unit.");
    const TableUnit *unit = &play->table->units[ruling->unit];
    int left = unit->left + ruling->change;
    if (left < 0 || left > unit->began)
        return forbid(play, "over_strength", "change", "%s began with %s, and has %d.", unit->name,
                      strength_words(play->arena, unit, unit->began), unit->left);
    return NULL;
}

static void apply_unit_ruling(Play *play)
{
    static const char *const fates[] = {[UNIT_FIGHTING] = "in the battle", [UNIT_FLED] = "fled"};
    const UnitRuling *ruling = play->details;
    TableUnit *unit = &play->table->units[ruling->unit];
    unit->left = ruling->fate == UNIT_DESTROYED ? 0 : unit->left + ruling->change;
    unit->fate = unit->left ? ruling->fate : UNIT_DESTROYED;
    if (unit->left)
        tell(play, "%s counted as %s, with %s.", unit->name, fates[unit->fate],
             strength_words(play->arena, unit, unit->left));
    else
        tell(play, "%s counted as destroyed.", unit->name);
}

static void apply_ruling(Play *play)
{
    tell(play, "The players settled it on the table.");
}

static const PlayKind score = {"score", &scoring_spec, check_score, .apply = apply_score};
static const PlayKind ruling = {"overrule", .apply = apply_ruling, .overrules = true};
static const PlayKind unit_ruling = {"overrule_unit", &ruling_spec, check_unit_ruling,
                                     .apply = apply_unit_ruling, .overrules = true};

const PlayKind *const common_plays[] = {&free_roll, &score, &ruling, &unit_ruling, NULL};

static void offer_unit_ruling(const Play *play, Offers *offers)
{
    const Tabletop *table = play->table;
    bool offered = false;
    for (int unit = 0; (size_t)unit < table->units_count; unit++) {
        if (!table->units[unit].began)
            continue;
        if (!offered) {
            offer(play, offers, unit_ruling.type, &(UnitRuling){unit}, "Put a unit right");
            ask(offers, ASK_ONE, "unit", "Unit")->open = true;
        }
        offered = true;
        choice_unit_of_any_side(offers, table, unit, play->names);
    }
    if (!offered)
        return;
    ask_count(offers, "change", "Change in strength", -MOST_STRENGTH, MOST_STRENGTH)->hint =
        "Less than 0 takes losses, and more than 0 gives them back.";
    ask(offers, ASK_ONE, "fate", "It is");
    choice_word(offers, unit_fate_names[UNIT_FIGHTING], "In the battle");
    choice_word(offers, unit_fate_names[UNIT_FLED], "Fled");
    choice_word(offers, unit_fate_names[UNIT_DESTROYED], "Destroyed");
}

void offer_common_plays(const Play *play, Offers *offers)
{
    int point = play->table->sides[play->side].score < MOST_SCORE ? 1 : -1;
    offer(play, offers, score.type, &(Scoring){point}, "Score points")->prominence =
        play->referee->state ? OFFER_OTHER : OFFER_MAIN;
    ask_count(offers, "points", "Points", -MOST_POINTS_AT_ONCE, MOST_POINTS_AT_ONCE);
    offer_unit_ruling(play, offers);
    offer(play, offers, ruling.type, NULL, "Record a ruling")->hint =
        "For something that changes none of the referee's figures.";
}

bool play_outlasts_decision(const PlayKind *kind)
{
    return kind->overrules || kind == &free_roll || kind == &score;
}
