/* The initiative, and whose activation it is: B8 to B10. */
#pragma once

#include "core/rulesets/book_of_war/referee/battle.h"

extern const Spec bow_precedence_spec;

const Error *bow_check_initiative(const Play *play);
void bow_initiative_stakes(const Play *play, Stakes *stakes);
size_t bow_judge_initiative(const Play *play);
void bow_apply_initiative(Play *play);

const Error *bow_check_precedence(const Play *play);
void bow_apply_precedence(Play *play);

void bow_offer_initiative(const Play *play, Offers *offers);

/* Whether play waits for this side to take this step, and if not, a refusal that says what for. */
bool bow_awaits(const Play *play, BowStep step);
const Error *bow_forbid_step(const Play *play, BowStep step);

/* "Ann is to activate a group." */
const char *bow_awaited_words(const Play *play);

/* Whether it has yet to act this turn, and can; and whether any group of the side's has. */
bool bow_group_waits(const Play *play, int group);
bool bow_side_waits(const Play *play, int side);

/* Why the active side cannot follow this activation with another, as a sentence, or NULL. */
const char *bow_why_no_holding(const Play *play);

/* Drops any activation under way, and gives the next one to the side. */
void bow_hand_to(Play *play, int side, bool holding);

/* Moves on past a group or a side that cannot act, and into the next turn. */
void bow_settle_sequence(Play *play);
