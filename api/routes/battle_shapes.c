#include "api/routes/battle_shapes.h"

#include "api/routes/battle_export.h"
#include "api/routes/battle_filter.h"

#define REASON PROSE_FIELD(Ruling, reason), .max = LONGEST_REASON

static const Field ruling_fields[] = {{REASON}};
const Spec ruling_spec = {SPEC_OF(Ruling, "Ruling", ruling_fields)};

static const Field confirmation_fields[] = {
    {REASON},
    {ID_FIELD(Ruling, army), .about = "The army that you played with, to keep with the battle."},
};
const Spec confirmation_spec = {SPEC_OF(Ruling, "Confirmation", confirmation_fields)};

static const Field query_fields[] = {
    BATTLE_FILTER_FIELDS,
    {CHOICE_FIELD(BattleQuery, format, export_format_names),
     .about = "In place of an Accept header, for a link."},
};
const Spec battle_query_spec = {SPEC_OF(BattleQuery, "BattleQuery", query_fields)};

static const Field participant_fields[] = {
    {SHOWN("player", FIELD_ID)},
    {SHOWN("name", FIELD_TEXT)},
    {SHOWN("faction", FIELD_TEXT), .nullable = true},
    {SHOWN("army", FIELD_ID), .nullable = true},
    {SHOWN("army_name", FIELD_TEXT), .nullable = true, .about = "As played."},
    {SHOWN("army_points", FIELD_NUMBER), .nullable = true, .about = "As played."},
    {SHOWN("stands_in_for", FIELD_ID), .nullable = true},
    {SHOWN("stands_in_for_name", FIELD_TEXT), .nullable = true},
};
static const Spec participant_spec = {REPLY_SPEC("Participant", participant_fields)};

static const Field side_fields[] = {
    {SHOWN("result", FIELD_CHOICE), .choices = result_names, .nullable = true},
    {SHOWN("score", FIELD_NUMBER), .nullable = true},
    {SHOWN("voluntary_retreat", FIELD_BOOL)},
    {SHOWN("participants", FIELD_OBJECT), .spec = &participant_spec, .list = true},
};
static const Spec side_spec = {REPLY_SPEC("Side", side_fields)};

// clang-format off
#define REPORT_HEADING \
    {SHOWN("game", FIELD_TEXT)}, \
    {SHOWN("played_on", FIELD_DATE), .nullable = true}, \
    {SHOWN("title", FIELD_TEXT), .nullable = true}, \
    {SHOWN("scenario", FIELD_TEXT), .nullable = true}, \
    {SHOWN("story", FIELD_PROSE), .nullable = true, .about = "In Markdown."}
// clang-format on

static const Field battle_fields[] = {
    {SHOWN("id", FIELD_ID)},
    {SHOWN("version", FIELD_INT),
     .about = "The number of steps in its history; 0 if a map's fog shows you only its result."},
    {SHOWN("club", FIELD_ID)},
    {SHOWN("club_name", FIELD_TEXT)},
    {SHOWN("campaign", FIELD_ID), .nullable = true},
    {SHOWN("campaign_name", FIELD_TEXT), .nullable = true},
    {SHOWN("campaign_kind", FIELD_TEXT), .nullable = true, .about = "`league` or `map`."},
    {SHOWN("fixture", FIELD_ID), .nullable = true},
    REPORT_HEADING,
    {SHOWN("status", FIELD_CHOICE), .choices = battle_status_names},
    {SHOWN("confirms_at", FIELD_INSTANT), .nullable = true,
     .about = "When silence will confirm it. If that has passed, it waits for an organiser."},
    {SHOWN("has_log", FIELD_BOOL), .about = "Its log has an event, and so it has an account."},
    {SHOWN("sides", FIELD_OBJECT), .spec = &side_spec, .list = true},
};
const Spec battle_spec = {REPLY_SPEC("Battle", battle_fields)};

static const Field step_fields[] = {
    {SHOWN("version", FIELD_INT)},
    {SHOWN("action", FIELD_CHOICE), .choices = battle_action_names},
    {SHOWN("status", FIELD_CHOICE), .choices = battle_status_names, .about = "After this step."},
    {SHOWN("player", FIELD_ID), .nullable = true,
     .about = "Who took it; nobody, if silence confirmed it."},
    {SHOWN("name", FIELD_TEXT), .nullable = true},
    {SHOWN("reason", FIELD_PROSE), .nullable = true},
    {SHOWN("created_at", FIELD_INSTANT)},
    {SHOWN("campaign", FIELD_ID), .nullable = true},
    REPORT_HEADING,
    {SHOWN("sides", FIELD_OBJECT), .spec = &side_spec, .list = true, .about = "After this step."},
};
const Spec battle_step_spec = {REPLY_SPEC("BattleStep", step_fields)};

static const Field actions_fields[] = {
    {SHOWN("actions", FIELD_CHOICE), .choices = battle_action_names, .list = true},
};
const Spec battle_actions_spec = {REPLY_SPEC("BattleActions", actions_fields)};

static const Field story_fields[] = {
    {SHOWN("html", FIELD_PROSE), .about = "Safe to put in a page. Empty if there is no story."},
};
const Spec battle_story_spec = {REPLY_SPEC("BattleStory", story_fields)};
