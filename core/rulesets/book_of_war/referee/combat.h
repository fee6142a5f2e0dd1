/* Attacks (B17), and what the players enter for a unit: its losses, its stress and its front. */
#pragma once

#include "core/rulesets/book_of_war/referee/battle.h"

extern const Spec bow_attack_spec, bow_losses_spec, bow_stress_spec, bow_reform_spec;

const Error *bow_check_attack(const Play *play);
void bow_attack_stakes(const Play *play, Stakes *stakes);
size_t bow_judge_attack(const Play *play);
void bow_apply_attack(Play *play);

const Error *bow_check_losses(const Play *play);
void bow_apply_losses(Play *play);

const Error *bow_check_stress(const Play *play);
void bow_apply_stress(Play *play);

const Error *bow_check_reform(const Play *play);
void bow_apply_reform(Play *play);

void bow_offer_combat(const Play *play, Offers *offers);
