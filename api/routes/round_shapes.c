#include "api/routes/round_shapes.h"

#include "core/campaign/schedule.h"

static const Field shift_fields[] = {
    {INT_FIELD(Shift, days), .required = true, .min = -366, .max = 366},
    {INT_FIELD(Shift, from_round), .min = 1, .max = MOST_ROUNDS,
     .about = "By default, the latest to have started."},
    {PROSE_FIELD(Shift, reason), .max = LONGEST_REASON},
};
const Spec shift_spec = {SPEC_OF(Shift, "Shift", shift_fields)};

static const Field start_fields[] = {
    {BOOL_FIELD(RoundStart, anyway),
     .about = "Pair a Swiss round though the last has undecided games. They can still be played."},
};
const Spec round_start_spec = {SPEC_OF(RoundStart, "RoundStart", start_fields)};

static const Field pairing_fields[] = {
    {ID_FIELD(NewPairing, player), .required = true},
    {ID_FIELD(NewPairing, opponent), .about = "With none, the player has the bye."},
    {PROSE_FIELD(NewPairing, reason), .max = LONGEST_REASON},
};
const Spec new_pairing_spec = {SPEC_OF(NewPairing, "NewPairing", pairing_fields)};

static const Field round_fields[] = {
    {SHOWN("number", FIELD_INT)},
    {SHOWN("title", FIELD_TEXT), .nullable = true},
    {SHOWN("starts_on", FIELD_DATE), .nullable = true},
    {SHOWN("ends_on", FIELD_DATE), .nullable = true},
    {SHOWN("deadline", FIELD_INSTANT), .nullable = true},
    {SHOWN("points_limit", FIELD_INT), .nullable = true, .about = "If this round sets a new one."},
    {SHOWN("started_at", FIELD_INSTANT), .nullable = true},
    {SHOWN("fixtures", FIELD_INT)},
    {SHOWN("undecided", FIELD_INT), .about = "Those of its fixtures that do not count yet."},
};
static const Spec round_spec = {REPLY_SPEC("Round", round_fields)};

static const Field schedule_fields[] = {
    {SHOWN("rounds", FIELD_OBJECT), .spec = &round_spec, .list = true},
};
const Spec schedule_spec = {REPLY_SPEC("Schedule", schedule_fields)};
