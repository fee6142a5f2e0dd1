/* One event on its way into the log. Private to this folder. */
#pragma once

#include "core/referee/game.h"

typedef struct {
    Arena *arena;
    Game *game;
    const Seat *seat;
    const Ledger *ledger;
    const NewEvent *sent;
    int side;
    const void *details; /* decoded */
    Telling told;
    Upshot upshot;
} Filing;

/* The game as the event's side comes to it, for telling. */
Play filing_play(Filing *filing);

/* Whether its text is more than blanks. */
bool filing_has_note(const Filing *filing);

/* Rebuilds the table from the plays that stand, less the one at `skipped`, which may be 0. */
void filing_replay(Filing *filing, int skipped);
