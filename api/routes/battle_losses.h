/* A battle's losses, with the names that their units had in it. */
#pragma once

#include "api/http/request.h"

extern const Spec battle_loss_spec, loss_query_spec;

Reply list_battle_losses(Request *request);
