#include "api/maps/notice_shapes.h"

#include "core/map/world.h"

static const Field notice_fields[] = {
    {SHOWN("id", FIELD_ID)},
    {SHOWN("turn", FIELD_INT), .about = "That was open, or that it opened with."},
    {SHOWN("side", FIELD_TEXT), .nullable = true, .about = "Null if it is for the umpire alone."},
    {SHOWN("kind", FIELD_CHOICE), .choices = map_notice_names},
    {SHOWN("says", FIELD_TEXT)},
    {SHOWN("at", FIELD_PAIR), .nullable = true},
    {SHOWN("actor", FIELD_ID), .nullable = true, .about = "The player whose doing it was."},
    {SHOWN("actor_name", FIELD_TEXT), .nullable = true},
    {SHOWN("reason", FIELD_PROSE), .nullable = true},
    {SHOWN("created_at", FIELD_INSTANT)},
};
const Spec map_notice_spec = {REPLY_SPEC("MapNotice", notice_fields)};
