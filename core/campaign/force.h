/* A force that persists. It is never stored, but replayed from its list, battles and orders. */
#pragma once

#include "core/army/list_form.h"
#include "core/battle/report.h"
#include "core/campaign/misfit.h"
#include "core/campaign/settings.h"

/* One force's share in a confirmed battle. */
typedef struct {
    const char *battle;
    const char *day; /* NULL if it is not known, which comes first */
    const char *title;
    const char *opponents;
    Result result;
    bool voluntary_retreat;
    const Sheet *list; /* as it then stood */
    const Loss *losses;
    size_t losses_count;
    const char *
        *parts; /* the ids of those that were there, with all under them; NULL for everyone */
    size_t parts_count;
} Engagement;

typedef enum { FORCE_DOWNGRADE, FORCE_REPLACEMENTS, FORCE_RAISE, FORCE_DAMAGE } ForceOrderKind;
extern const char *const force_order_names[];

typedef struct {
    const char *id;
    ForceOrderKind kind;
    const char *unit;
    int amount;         /* of replacements; or of damage, where 0 destroys the unit */
    const char *day;    /* for a downgrade, its battle's */
    const char *battle; /* that it follows, or NULL if it comes before that day's */
    const char *reason;

    /* Filled in by the replay. */
    const char *unit_name; /* NULL if the unit has left the list */
    const char *misfit;    /* why it does not count in full, or NULL */
} ForceOrder;

/* Engagements and orders are each in order of day and then of battle. */
typedef struct {
    const char *command;
    const char *player;
    const char *name; /* the player's */
    const ListForm *form;
    const Sheet *list;
    Engagement *engagements;
    size_t engagements_count;
    ForceOrder *orders;
    size_t orders_count;
} ForceFacts;

/* A line of the list, as the campaign has left it. */
typedef struct ForcePart {
    const SheetLine *line;
    struct ForcePart *group; /* that it belongs to, or NULL */
    int strength;
    bool destroyed;
    int downgrades;
    int battles;
    const char **honours;
    size_t honours_count;
    size_t honours_capacity;
    size_t fit_since; /* it has come through this engagement and each one since */
    int owed;         /* of a group: the downgrades still to be picked */
} ForcePart;

/* Downgrades that one group has still to take for one battle. */
typedef struct {
    size_t engagement;
    ForcePart *group;
    int count;
} Debt;

/* A battle or an order in one unit's career, and how it left the unit. */
typedef struct {
    const Engagement *engagement; /* one of these two */
    const ForceOrder *order;
    int change; /* in strength */
    const char *honour;
    int strength;
    bool destroyed;
    int downgrades;
} CareerStep;

typedef struct {
    const ForceFacts *facts;
    ForcePart *parts;
    size_t parts_count;
    ForcePart **by_id; /* its units and leaders */
    size_t units_count;
    Debt *debts; /* oldest first */
    size_t debts_count;
    int owed;
    Misfits misfits;
    CareerStep *career;
    size_t career_count;
} Force;

enum { MOST_FORCE_ORDERS = 5000 };

/* Whatever does not fit is clamped, and listed in `misfits`. `followed` is the id of the unit whose
 * career is wanted, or NULL. */
Force force_replay(Arena *arena, const Settings *settings, const ForceFacts *facts,
                   const char *followed);

/* Dates an order `on` that day, after its battles so far. With NULL, that is today, or the day of
 * the force's last battle if that is later. */
void force_date_order(const ForceFacts *facts, ForceOrder *order, const char *on,
                      const char *today);

/* The unit or leader with this id, or NULL. */
ForcePart *force_unit(const Force *force, const char *id);

/* The oldest debt that this unit could pay, for the given battle unless that is NULL. */
const Debt *force_debt_for(const Force *force, const ForcePart *unit, const char *battle);

/* Whether its game can downgrade it. */
bool force_is_graded(const Force *force, const ForcePart *part);

/* In a game with no downgrades, the profile that the list gives. */
Grade force_grade(Arena *arena, const Force *force, const ForcePart *part, int downgrades);

/* "3 of 5 stands, dice 8/4, 1 honour" or "Destroyed". */
const char *force_unit_words(Arena *arena, const Force *force, const ForcePart *unit);

/* Whether the part, or a group above it, has one of these ids. */
bool force_part_among(const ForcePart *part, const char *const *ids, size_t count);
