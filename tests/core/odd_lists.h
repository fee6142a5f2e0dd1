/* Lists that can be saved but that nobody should field: sparse, illegal, or at their limits. */
#pragma once

/* A seeded one for a rule system, or a plain one for any other game. */
const char *odd_list(const char *game);
