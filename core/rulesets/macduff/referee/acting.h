/* Who may act now: a unit of the active formation (M4, M5), or one that reacts (M7). */
#pragma once

#include "core/rulesets/macduff/referee/state.h"

/* M7. An enemy that crosses a unit's front within this lets it react. */
enum { MAC_REACTION_YARDS = 150 };

/* Says what must happen first, unless the battle is in this phase. */
const Error *mac_forbid_phase(const Play *play, MacPhase phase);

/* These say why one of the side's units cannot act. Reacting, it may be engaged by a charge. */
const Error *mac_forbid_acting(const Play *play, const char *field, int unit);
const Error *mac_forbid_reacting(const Play *play, const char *field, int unit);
const Error *mac_forbid_engaged(const Play *play, const char *field, int unit);

/* Why it cannot shoot or charge, in its own activation or as a reaction. */
const Error *mac_forbid_attacker(const Play *play, int unit, bool reacting);

/* A target is an enemy, and for a reaction one that could have provoked it. */
const Error *mac_forbid_target(const Play *play, int unit, int target, bool reacting);

/* The one that the unit is likeliest to attack, or NOBODY if it has none. */
int mac_likely_target(const Play *play, int unit, bool reacting);

/* The player must choose, unless there is only one target or a likely one is known. */
void mac_ask_target(const Play *play, Offers *offers, int unit, bool reacting);

/* Gives the newest offer to the unit. A reaction is a main offer only for a unit under attack. */
void mac_offer_for(const Play *play, Offers *offers, int unit, bool reacting);

void mac_begin_activation(Play *play, int group);
void mac_end_activation(Play *play);
