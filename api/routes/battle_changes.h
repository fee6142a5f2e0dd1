/* Changing the battle that is the request's subject, in earnest or for a preview. */
#pragma once

#include "api/http/request.h"
#include "api/routes/battle_shapes.h"

const Error *apply_correction(Request *request, const Battle *battle, const Report *sent);

/* Confirms, disputes, voids or restores it. */
const Error *apply_ruling(Request *request, const Battle *battle, BattleAction action,
                          const Ruling *ruling);
