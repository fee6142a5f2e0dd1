/* The log of the battle that is the request's subject, as the caller comes to it. */
#pragma once

#include "api/http/request.h"
#include "db/battle_logs.h"

typedef struct {
    Request *request;
    StoredLog stored;
    Game game;
    Seat seat;
    Onlooker onlooker;
    Ledger ledger;

    const Contingent *contingents; /* NULL until the ledger is asked for them */
    size_t contingents_count;
} OpenLog;

/* Refuses those from whom its campaign hides it. */
const Error *log_open(Request *request, OpenLog **opened);

/* Stores an event that log_append has passed. One that starts the battle pins its lists, and one
 * that ends it reports it. */
const Error *log_store(OpenLog *log, Stage before, Event *event);
