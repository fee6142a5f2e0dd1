/* How the caller stands to a map campaign. Every secret of a map passes these checks, and each
 * refusal rests only on what everyone knows. */
#pragma once

#include "api/campaigns/guards.h"
#include "db/maps.h"

#define CAMPAIGN_PATH API "/campaigns/{campaign}"
#define TURN_PATH CAMPAIGN_PATH "/turns/{turn}"

typedef struct {
    Map *map;
    const char *player;  /* NULL unless they are in the club */
    const MapSide *side; /* that they command for, or NULL */
    bool umpire;
    bool runs;     /* the umpire, or an organiser */
    bool seer;     /* an umpire who has no side, and so may act for any */
    bool sees_all; /* a seer, or anyone once the fog has lifted */
} Station;

extern const Error not_a_map, not_your_side, seers_only;

Station station_at(const Request *request, Map *map);

/* At the subject's map, which a write holds. */
const Error *station_take(Request *request, Station *station);

/* Why the path's {turn} is not the open one. */
const Error *forbids_named_turn(const Request *request, const Station *station);

/* The path's {turn}, or 0 unless it has been opened. */
int named_turn(const Request *request, const Station *station);

bool station_sees(const Station *station, const char *side);
bool station_acts_for(const Station *station, const char *side);

/* The path's {side}, if the caller may act for it or, in a read, see it. */
const Error *named_side(const Request *request, const Station *station, const MapSide **side);

/* The side whose secrets a list is cut down to, or NULL for everyone's. Returns false if the caller
 * may see nobody's. */
bool station_filter(const Station *station, const char **side);

/* The side's commands whose units the caller may not order. */
MapBarred station_barred(Arena *arena, const Station *station, const MapSide *side);

/* Why the caller may not change the map's sides or deadline. */
const Error *forbids_running(const Station *station);

/* Why they may not change its layout. Once play has begun, that is a ruling. */
const Error *forbids_drawing(const Station *station);

/* Why the open turn cannot be given orders, or resolved, by anyone. */
const Error *forbids_play(const Map *map);

const Error *forbids_orders(const Station *station);
const Error *forbids_resolving(const Station *station);

/* Once play has begun, rulings are for the seer. Only where there is none may an organiser make
 * them, and then blind. */
const Error *forbids_ruling(const Station *station);

/* For a change of hour or time zone, which must not close a turn's orders behind its players'
 * backs. `before` is what maps_with_time_left gave before it. */
const Error *forbids_moved_deadlines(const Request *request, int before, const char *pointer);

/* Why the caller may not put this player on this side: once play has begun, nobody can take
 * themselves across. */
const Error *forbids_changing_sides(const Request *request, const Map *map, const char *player,
                                    const char *side);
