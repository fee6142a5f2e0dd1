/* What the referee keeps beside the tabletop, and the questions that every play asks of it. */
#pragma once

#include "core/rulesets/macduff/referee/order.h"
#include "core/rulesets/macduff/scale.h"
#include "core/rulesets/macduff/troops.h"

typedef enum { MAC_ORDERING, MAC_DRAWING, MAC_CHOOSING, MAC_ACTING } MacPhase;

/* M4. A side's colour has the side's own number. */
typedef enum { MAC_RED, MAC_BLACK } MacColour;
extern const char *const mac_colour_names[];

typedef enum { MAC_UNMOVED, MAC_MOVED_HALF, MAC_MOVED_FAR } MacMoved;

/* How a unit stands to the one that it charged. */
typedef enum {
    MAC_APART,
    MAC_CHARGING, /* their first melee is still to be fought */
    MAC_LOCKED,   /* neither lost the last */
    MAC_RENEWING, /* locked, and due to fight again */
} MacContact;

/* What a unit has done this turn. */
typedef struct {
    MacMoved moved;
    bool fired;
    bool fought;
    bool rallied;
    bool reacted;
} MacDeeds;

typedef struct {
    int target; /* NOBODY until it has shot */
    int range;
    bool cover;
} MacAim;

typedef struct {
    MacArm arm;
    bool shoots;
    MacWeapon weapon; /* the one that reaches furthest */
    MacDeeds deeds;
    int provoker; /* the last to shoot at it or charge it in this activation, or NOBODY */
    MacContact contact;
    int foe; /* unless it is apart */
    MacAim last_aim;
} MacTroops;

typedef struct {
    bool acted; /* or is acting */
    MacOrder order;
} MacBrigade;

typedef struct {
    int hour;
    int minute;
} MacScenario;

typedef struct {
    MacScenario scenario;
    MacPhase phase;
    int ordered;          /* a bit for each side that has given its first orders */
    bool real_cards;      /* the last was one */
    int side;             /* whose card is up, while choosing and acting */
    int active;           /* the formation that is acting, or NOBODY */
    bool stirred;         /* one of its units has moved, and so may have crossed an enemy's front */
    MacBrigade *brigades; /* one for each group on the table */
    size_t brigades_count;
    MacTroops *troops; /* one for each unit */
    size_t troops_count;
} MacState;

extern const Spec mac_scenario_spec, mac_state_spec;

static inline MacState *mac_state(const Play *play)
{
    return play->state;
}

static inline MacTroops *mac_troops(const Play *play, int unit)
{
    return &mac_state(play)->troops[unit];
}

static inline const char *mac_name(const Play *play, int unit)
{
    return play->table->units[unit].name;
}

static inline bool mac_is_fighting(const Play *play, int unit)
{
    return play->table->units[unit].fate == UNIT_FIGHTING;
}

static inline bool mac_has_ordered(const Play *play, int side)
{
    return mac_state(play)->ordered & (1 << side);
}

MacScale mac_scale(const Play *play);

/* When the turn begins, such as "09:45". */
const char *mac_time_of(const Play *play, int turn);

/* 12" (300 yards), at the battle's scale. */
const char *mac_distance_words(const Play *play, int yards);

/* Whether any of its units is still fighting. */
bool mac_group_stands(const Play *play, int group);

/* M4. A formation has a card in the deck while it stands and has not acted. */
bool mac_has_card(const Play *play, int group);
int mac_cards_left(const Play *play, int side);

/* Refuses a formation that is not there, has left the fight, or unless `side` is NOBODY, is
 * another's. */
const Error *mac_forbid_group(const Play *play, const char *field, int group, int side);

bool mac_is_shaken(const Play *play, int unit);

/* Takes the losses, and tells if they shake the unit. */
void mac_suffer(Play *play, int unit, int losses);

/* Engaged: charging, charged or locked. Locked: in a melee that has been fought already. */
bool mac_is_engaged(const Play *play, int unit);
bool mac_is_locked(const Play *play, int unit);
void mac_disengage(Play *play, int unit);

/* Whether the unit has charged a foe that it must fight before the activation ends. */
bool mac_melee_is_due(const Play *play, int attacker);

/* The first such unit, or NOBODY. */
int mac_next_melee(const Play *play);
