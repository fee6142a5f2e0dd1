/* The parts of each play, by the file that has them. referee.c puts them together. */
#pragma once

#include "core/rulesets/macduff/referee/acting.h"

/* deck.c: M4 */
extern const Spec mac_card_spec;
const Error *mac_check_draw(const Play *play);
void mac_draw_stakes(const Play *play, Stakes *stakes);
size_t mac_judge_draw(const Play *play);
void mac_apply_draw(Play *play);
void mac_apply_card(Play *play);
void mac_offer_cards(const Play *play, Offers *offers);

/* activation.c: M4 to M6 */
extern const Spec mac_first_orders_spec;
const Error *mac_check_first_orders(const Play *play);
void mac_apply_first_orders(Play *play);
void mac_offer_first_orders(const Play *play, Offers *offers);
const Error *mac_check_activate(const Play *play);
void mac_apply_activate(Play *play);
void mac_offer_activations(const Play *play, Offers *offers);
const Error *mac_check_finish(const Play *play);
void mac_apply_finish(Play *play);
void mac_offer_finish(const Play *play, Offers *offers);

/* Gives the order, if it has any steps, and tells its own side what the formation is to do. */
void mac_give_order(Play *play, const MacOrder *order);

/* moves.c: M9, and the moves of M7 and M14 */
extern const Spec mac_march_spec, mac_reaction_spec;
const Error *mac_check_march(const Play *play);
void mac_march_stakes(const Play *play, Stakes *stakes);
void mac_apply_march(Play *play);
void mac_offer_marches(const Play *play, Offers *offers);
const Error *mac_check_reaction(const Play *play);
void mac_apply_reaction(Play *play);
void mac_offer_reaction(const Play *play, Offers *offers, int unit); /* which may react */

/* Why a unit that may otherwise act has no move left. */
const Error *mac_forbid_moving(const Play *play, const char *field, int unit, bool reacting);

/* fire.c: M10 to M13 */
extern const Spec mac_shot_spec;
const Error *mac_check_shot(const Play *play);
void mac_shot_stakes(const Play *play, Stakes *stakes);
size_t mac_judge_shot(const Play *play);
void mac_apply_shot(Play *play);
void mac_offer_shot(const Play *play, Offers *offers, int unit, bool reacting);

/* melee.c: M14 and M16 */
extern const Spec mac_charge_spec, mac_melee_spec;
const Error *mac_check_charge(const Play *play);
void mac_apply_charge(Play *play);
void mac_offer_charge(const Play *play, Offers *offers, int unit, bool reacting);
const Error *mac_check_melee(const Play *play);
void mac_melee_stakes(const Play *play, Stakes *stakes);
void mac_apply_melee(Play *play);
void mac_offer_melees(const Play *play, Offers *offers);

/* rally.c: M15 */
extern const Spec mac_rally_spec;
const Error *mac_check_rally(const Play *play);
void mac_apply_rally(Play *play);
void mac_offer_rally(const Play *play, Offers *offers, int unit);

/* overruling.c */
extern const Spec mac_deeds_ruling_spec, mac_formation_ruling_spec;
const Error *mac_check_deeds_ruling(const Play *play);
void mac_apply_deeds_ruling(Play *play);
const Error *mac_check_formation_ruling(const Play *play);
void mac_apply_formation_ruling(Play *play);
const Error *mac_check_order_ruling(const Play *play);
void mac_apply_order_ruling(Play *play);
void mac_offer_rulings(const Play *play, Offers *offers);

/* settle.c and view.c */
void mac_settle(Play *play);
void mac_view(const Play *play, Briefing *briefing);
