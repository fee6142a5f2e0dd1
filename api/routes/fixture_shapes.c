#include "api/routes/fixture_shapes.h"

#include "core/campaign/settings.h"

static const Field challenge_fields[] = {
    {ID_FIELD(Challenge, player), .about = "By default, you."},
    {ID_FIELD(Challenge, opponent), .required = true},
    {DATE_FIELD(Challenge, due_on)},
};
const Spec challenge_spec = {SPEC_OF(Challenge, "Challenge", challenge_fields)};

#define REASON PROSE_FIELD(FixtureRuling, reason), .max = LONGEST_REASON

static const Field settlement_fields[] = {
    {CHOICE_FIELD(FixtureRuling, outcome, outcome_names + OUTCOME_FORFEIT), .required = true},
    {ID_FIELD(FixtureRuling, winner),
     .about = "With none, both forfeit, an award is a draw, and the server does the dicing."},
    {REASON},
};
const Spec settlement_spec = {SPEC_OF(FixtureRuling, "Settlement", settlement_fields)};

static const Field postponement_fields[] = {
    {DATE_FIELD(FixtureRuling, due_on), .required = true},
    {REASON},
};
const Spec postponement_spec = {SPEC_OF(FixtureRuling, "Postponement", postponement_fields)};

static const Field reopening_fields[] = {{REASON}};
const Spec reopening_spec = {SPEC_OF(FixtureRuling, "FixtureReopening", reopening_fields)};

static const Field query_fields[] = {
    {INT_FIELD(FixtureFilter, round), .min = 1, .max = MOST_ROUNDS},
    {ID_FIELD(FixtureFilter, player)},
    {ID_FIELD(FixtureFilter, opponent)},
    {CHOICE_FIELD(FixtureFilter, status, fixture_status_names)},
};
const Spec fixture_query_spec = {SPEC_OF(FixtureFilter, "FixtureQuery", query_fields)};

static const Field player_fields[] = {
    {SHOWN("player", FIELD_ID)},
    {SHOWN("name", FIELD_TEXT)},
    {SHOWN("result", FIELD_CHOICE), .choices = result_names, .nullable = true},
    {SHOWN("score", FIELD_NUMBER), .nullable = true},
};
static const Spec player_spec = {REPLY_SPEC("FixturePlayer", player_fields)};

static const Field fixture_fields[] = {
    {SHOWN("id", FIELD_ID)},
    {SHOWN("club", FIELD_ID)},
    {SHOWN("campaign", FIELD_ID)},
    {SHOWN("campaign_name", FIELD_TEXT)},
    {SHOWN("game", FIELD_TEXT)},
    {SHOWN("round", FIELD_INT), .nullable = true, .about = "None for a challenge."},
    {SHOWN("round_title", FIELD_TEXT), .nullable = true},
    {SHOWN("table", FIELD_INT), .nullable = true},
    {SHOWN("status", FIELD_CHOICE), .choices = fixture_status_names},
    {SHOWN("due_on", FIELD_DATE), .nullable = true},
    {SHOWN("deadline", FIELD_INSTANT), .nullable = true},
    {SHOWN("battle", FIELD_ID), .nullable = true},
    {SHOWN("players", FIELD_OBJECT), .spec = &player_spec, .list = true,
     .about = "A challenger comes first. A bye has one."},
};
const Spec fixture_spec = {REPLY_SPEC("Fixture", fixture_fields)};

static const Field actions_fields[] = {
    {SHOWN("actions", FIELD_CHOICE), .choices = fixture_action_names, .list = true,
     .about = "To concede, settle it as a forfeit to your opponent. To call it off, as void."},
};
const Spec fixture_actions_spec = {REPLY_SPEC("FixtureActions", actions_fields)};
