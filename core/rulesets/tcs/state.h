/* What a turn takes and gives: the state of the map, orders and reports. */
#pragma once

#include "core/rulesets/tcs/grid.h"

enum {
    TCS_MOST_SIDES = 8,
    TCS_MOST_UNITS = TCS_MOST_SIDES * 2000,
    TCS_MOST_ZONES_A_SIDE = 1000,
    TCS_MOST_WORKS = 16000, /* of each: mines, obstructions and impassable cells */
    TCS_MOST_WAYPOINTS = 200,
    TCS_MOST_ORDERS = 4 * TCS_MOST_UNITS,
    TCS_MOST_REPORTS = 250000,
    TCS_LAST_NUMBER = 99999,
    TCS_DESTROYED_NUMBER = 999,
};

typedef struct {
    bool classic_zones;
    bool free_rally;
    int zone_reach;
} TcsOptions;

typedef struct {
    const char *side;
    int number;
    const char *type;
    const char *name;
    TcsCell at;
    TcsCell *path;
    size_t path_count;
    TcsCell target; /* the safe zone for none */
    int carrying;
    bool carrying_given;
    TcsCell *deployed;
    size_t deployed_count;
    TcsCell rally;
    bool rally_given;
} TcsUnit;

typedef enum { TCS_AREA, TCS_LINE } TcsShape;

typedef struct {
    const char *side;
    const char *name;
    TcsShape shape;
    TcsCell base;
    TcsCell spot;
} TcsZone;

typedef struct {
    const char *side;
    TcsCell at;
} TcsMine;

typedef struct {
    TcsGrid grid;
    TcsOptions options;
    TcsUnit *units;
    size_t units_count;
    TcsZone *zones;
    size_t zones_count;
    TcsMine *mines;
    size_t mines_count;
    TcsCell *obstructions;
    size_t obstructions_count;
    TcsCell *impassable;
    size_t impassable_count;
} TcsState;

typedef enum {
    TCS_MOVE,
    TCS_HOLD,
    TCS_FIRE,
    TCS_PICK_UP,
    TCS_DROP,
    TCS_DEPLOY,
    TCS_RALLY,
    TCS_ASSEMBLE,
    TCS_MINE,
    TCS_OBSTRUCT,
    TCS_CLEAR,
    TCS_ZONE,
    TCS_REMOVE_ZONE,
} TcsOrderKind;

/* Each kind of order reads only the members that it needs. */
typedef struct {
    const char *side;
    TcsOrderKind order;
    int unit;
    TcsCell *path;
    size_t path_count;
    TcsCell target;
    int cargo;
    TcsCell *cells;
    size_t cells_count;
    TcsCell at;
    const char *name;
    TcsShape shape;
    TcsCell base;
    TcsCell spot;
} TcsOrder;

typedef enum {
    TCS_REPORT_CONTACT,
    TCS_REPORT_ZONE,
    TCS_REPORT_SPOTTER,
    TCS_REPORT_ZONE_LOST,
    TCS_REPORT_SHELLED,
    TCS_REPORT_MINE,
    TCS_REPORT_BLOCKED,
    TCS_REPORT_AIR,
} TcsReportKind;

/* T19. It holds only what its reader may know. */
typedef struct {
    const char *zone;
    const char *side;
    const char *type;
    TcsReportKind kind;
    int number;
    int unit;
    TcsCell at;
    bool number_given;
    bool unit_given;
    bool at_given;
    const char *says;
} TcsReport;

extern const char *const tcs_grid_names[], *const tcs_shape_names[], *const tcs_order_names[];
extern const Spec tcs_options_spec, tcs_zone_spec, tcs_mine_spec, tcs_state_spec, tcs_order_spec,
    tcs_report_spec;

/* For qsort: by side, then number. */
int tcs_compare_units(const void *a, const void *b);

/* T8. The grid whose shapes its control zones have. */
static inline TcsGrid tcs_sight(const TcsState *state)
{
    return state->options.classic_zones ? TCS_SQUARE : state->grid;
}
