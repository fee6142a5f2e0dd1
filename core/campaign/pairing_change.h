/* An organiser's change to a round that has been paired. */
#pragma once

#include "core/campaign/fixture.h"

typedef struct {
    const Fixture *removed[3];
    size_t removed_count;
    Fixture added[2]; /* their players, table and any bye */
    size_t added_count;
} PairingChange;

/* Has `player` meet `opponent`, or if that is NULL, gives them the bye. Those whom they leave meet
 * each other. One left alone meets whoever had the bye, or else has it. Either player may be new to
 * the round. Refuses to undo a fixture that has a battle or a ruling, unless one of its players has
 * dropped out. */
const Error *pairing_change(const Fixture *round, size_t count, const char *player,
                            const char *opponent, PairingChange *change);
