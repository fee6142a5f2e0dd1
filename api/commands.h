/* The program's commands. Each returns its exit status. */
#pragma once

#include "api/config.h"

int command_serve(Arena *arena, const Config *config);
int command_reset_link(Arena *arena, const Config *config);
int command_backup(Arena *arena, const Config *config);
int command_restore(Arena *arena, const Config *config);
