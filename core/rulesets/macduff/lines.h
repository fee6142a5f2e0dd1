/* What a MacDuff army's sheet says of it. */
#pragma once

#include "core/army/sheet.h"
#include "core/rulesets/macduff/list.h"

/* It takes a MacUnit. */
SheetLine mac_unit_line(Arena *arena, const void *piece);
