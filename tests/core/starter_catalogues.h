#pragma once

#include "core/army/catalogue.h"

/* Every starter, each of which must be sound, and then NULL. */
const Catalogue *const *starter_catalogues(void);
