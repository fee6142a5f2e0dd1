/* Adding to a battle's log. */
#pragma once

#include "core/referee/game.h"

/* Checks the event, rolls for it, and moves the game on. A refusal leaves the game as it was. */
const Error *log_append(Arena *arena, Game *game, const Seat *seat, const Ledger *ledger,
                        const NewEvent *sent, const Roller *roller, Event *event);

/* What log_append would refuse it for, or else its dice and odds. It pays no heed to `after`. */
const Error *log_stakes(Arena *arena, Game *game, const Seat *seat, const Ledger *ledger,
                        const NewEvent *sent, Stakes *stakes);

/* Lays the table afresh and makes each play that stands. The game must still have its referee. */
void log_replay(Arena *arena, Game *game, const Seat *seat, const Ledger *ledger);

/* `system` is NULL for what every game has. A system's scenario comes as the type "scenario". */
typedef void DetailsVisitor(void *context, const char *system, const char *type, const Spec *spec);

/* Visits each type of event that has details. */
void log_visit_details(DetailsVisitor *visit, void *context);
