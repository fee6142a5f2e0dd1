/* The parts that referee.c puts together, by file. Private to this folder. */
#pragma once

#include "core/rulesets/field_of_battle/morale.h"
#include "core/rulesets/field_of_battle/referee/state.h"

typedef const Error *FobCheck(const Play *play);
typedef void FobStakes(const Play *play, Stakes *stakes);
typedef size_t FobJudge(const Play *play);
typedef void FobApply(Play *play);
typedef void FobOffer(const Play *play, Offers *offers);

/* setup.c */
FobOffer fob_ask_scenario;
const Error *fob_tell_scenario(Play *play, const void *scenario);
const Error *fob_set_up(Play *play, const Setup *setup);

/* deploying.c */
extern const Spec fob_deploy_spec;
FobCheck fob_check_deploy, fob_check_free_deploy;
FobStakes fob_explain_deploy;
FobApply fob_apply_deploy;
FobOffer fob_offer_deployments;

/* turns.c */
extern const Spec fob_arrival_spec, fob_turn_ruling_spec;
FobCheck fob_check_next_turn, fob_check_arrival;
FobApply fob_apply_arrival, fob_apply_turn_ruling;
FobOffer fob_offer_arrivals, fob_offer_turn_ruling;

/* charges.c */
extern const Spec fob_charge_spec;
FobCheck fob_check_charge;
FobStakes fob_charge_stakes;
FobJudge fob_judge_charge;
FobApply fob_apply_charge;
FobOffer fob_offer_charge;

/* losses.c */
extern const Spec fob_losses_spec, fob_melee_losses_spec;
FobCheck fob_check_losses, fob_check_melee_losses;
FobApply fob_apply_losses, fob_apply_melee_losses;
FobOffer fob_offer_melee_losses;
void fob_offer_losses(const Play *play, Offers *offers, int unit);

/* drill.c */
extern const Spec fob_formation_spec, fob_rally_spec;
FobCheck fob_check_formation, fob_check_rally;
FobApply fob_apply_formation, fob_apply_rally;
void fob_offer_drill(const Play *play, Offers *offers, int unit);

/* army_morale.c */
extern const Spec fob_margin_spec, fob_army_ruling_spec;
FobCheck fob_check_morale_roll, fob_check_margin;
FobStakes fob_morale_roll_stakes, fob_explain_margin;
FobJudge fob_judge_morale_roll;
FobApply fob_apply_morale_roll, fob_apply_margin, fob_apply_army_ruling;
FobOffer fob_offer_morale_checks, fob_offer_army_ruling;
void fob_count_morale(Play *play, int side);

/* What an Army Morale Check card means to the side now, and that as a sentence. */
FobMoraleCheck fob_check_due(const Play *play, int side);
const char *fob_card_words(const Play *play, int side);

/* retreat.c */
extern const Spec fob_retreat_spec;
FobCheck fob_check_retreat;
FobApply fob_apply_retreat;
FobOffer fob_offer_retreat;

/* view.c */
void fob_describe_table(Play *play);
void fob_view(const Play *play, Briefing *briefing);
