#include "api/routes/import_shapes.h"

#include "api/http/problem.h"
#include "api/imports/plan.h"
#include "db/players.h"

/* A preview takes all but the last. */
static const Field query_fields[] = {
    {TEXT_FIELD(ImportQuery, game), .max = LONGEST_GAME, .about = "For the rows that name none."},
    {ID_FIELD(ImportQuery, campaign),
     .about = "For the rows that name none. Its game is then the default `game`."},
    {CHOICE_FIELD(ImportQuery, date_order, date_order_names),
     .about = "Needed if every date, like 03/04/2025, could be read either way."},
    {TEXT_FIELD(ImportQuery, worksheet), .max = 200,
     .about = "Its name. By default, the first that holds battles."},
    {BOOL_FIELD(ImportQuery, skip_unplayed),
     .about = "Leave out a row with no result, with a warning, in place of refusing the file."},
    {TEXT_FIELD(ImportQuery, file_name), .max = 200, .about = "To show in the list of imports."},
    {BOOL_FIELD(ImportQuery, dry_run), .about = "Store nothing, and say what would be made."},
};
const Spec import_query_spec = {SPEC_OF(ImportQuery, "ImportQuery", query_fields)};
const Spec import_preview_query_spec = {"ImportPreviewQuery", sizeof(ImportQuery), query_fields,
                                        COUNT_OF(query_fields) - 1};

const Family import_families[] = {
    {"column", "`column.ROLE=HEADER`, such as `column.score1=VP`, overrules the guess for a role. "
               "`#3` is the third column, and an empty value is none."},
    {"name", "`name.AS WRITTEN=NAME TO USE`, such as `name.Bob S=Bob Smith`, reads one name as "
             "another. The value may be a player's id."},
    {NULL},
};

#define FAULTS(name) SHOWN(name, FIELD_OBJECT), .spec = &fault_spec, .list = true
#define IMPORTED SHOWN("imported", FIELD_INT), .about = "Battles that are new to the club."
#define DUPLICATES SHOWN("duplicates", FIELD_INT), .about = "Battles that it had already."
#define GUESTS SHOWN("guests", FIELD_INT), .about = "Names that are new, and so become guests."

static const Field import_fields[] = {
    {SHOWN("id", FIELD_ID), .nullable = true, .about = "Null in a dry run."},
    {SHOWN("club", FIELD_ID)},
    {SHOWN("file_name", FIELD_TEXT), .nullable = true},
    {SHOWN("by", FIELD_TEXT), .about = "The organiser's name."},
    {SHOWN("created_at", FIELD_INSTANT), .nullable = true, .about = "Null in a dry run."},
    {IMPORTED},
    {DUPLICATES},
    {GUESTS},
    {SHOWN("changed", FIELD_INT),
     .about = "How many of its battles have been corrected or ruled on since."},
    {FAULTS("warnings"), .about = "Rows that were left out, names that look alike, and the like."},
};
const Spec import_spec = {REPLY_SPEC("Import", import_fields)};

static const Field progress_fields[] = {
    {SHOWN("running", FIELD_BOOL), .about = "Whether an import is storing battles now."},
    {SHOWN("stored", FIELD_INT), .about = "None of them can be seen until all are stored."},
    {SHOWN("total", FIELD_INT)},
};
const Spec import_progress_spec = {REPLY_SPEC("ImportProgress", progress_fields)};

static const Field column_fields[] = {
    {SHOWN("header", FIELD_TEXT)},
    {SHOWN("reference", FIELD_TEXT), .about = "What to call it in `column.ROLE`."},
    {SHOWN("role", FIELD_TEXT), .nullable = true, .about = "Null if it is not read."},
    {SHOWN("mapped", FIELD_BOOL), .about = "By the query, and not by a guess."},
    {SHOWN("samples", FIELD_TEXT), .list = true},
};
static const Spec column_spec = {REPLY_SPEC("ImportColumn", column_fields)};

static const Field role_fields[] = {{SHOWN("name", FIELD_TEXT)}, {SHOWN("label", FIELD_TEXT)}};
static const Spec role_spec = {REPLY_SPEC("ImportRole", role_fields)};

static const Field similar_fields[] = {
    {SHOWN("name", FIELD_TEXT)},
    {SHOWN("line", FIELD_INT)},
    {SHOWN("like", FIELD_TEXT)},
    {SHOWN("like_is_known", FIELD_BOOL), .about = "Whether that is one of the club's players."},
};
static const Spec similar_spec = {REPLY_SPEC("SimilarName", similar_fields)};

static const Field namesake_fields[] = {
    {SHOWN("id", FIELD_ID)},
    {SHOWN("name", FIELD_TEXT)},
    {SHOWN("role", FIELD_CHOICE), .choices = role_names},
    {SHOWN("active", FIELD_BOOL)},
    {SHOWN("played", FIELD_INT)},
};
static const Spec namesake_spec = {REPLY_SPEC("Namesake", namesake_fields)};

static const Field shared_fields[] = {
    {SHOWN("name", FIELD_TEXT)},
    {SHOWN("line", FIELD_INT)},
    {SHOWN("players", FIELD_OBJECT), .spec = &namesake_spec, .list = true},
};
static const Spec shared_spec = {REPLY_SPEC("SharedName", shared_fields)};

static const Field participant_fields[] = {
    {SHOWN("player", FIELD_ID), .nullable = true, .about = "Null for a new guest."},
    {SHOWN("name", FIELD_TEXT)},
    {SHOWN("faction", FIELD_TEXT), .nullable = true},
};
static const Spec participant_spec = {REPLY_SPEC("ImportParticipant", participant_fields)};

static const Field side_fields[] = {
    {SHOWN("result", FIELD_CHOICE), .choices = result_names, .nullable = true},
    {SHOWN("score", FIELD_NUMBER), .nullable = true},
    {SHOWN("participants", FIELD_OBJECT), .spec = &participant_spec, .list = true},
};
static const Spec side_spec = {REPLY_SPEC("ImportSide", side_fields)};

static const Field battle_fields[] = {
    {SHOWN("line", FIELD_INT)},
    {SHOWN("campaign", FIELD_ID), .nullable = true},
    {SHOWN("game", FIELD_TEXT)},
    {SHOWN("played_on", FIELD_DATE), .nullable = true},
    {SHOWN("title", FIELD_TEXT), .nullable = true},
    {SHOWN("scenario", FIELD_TEXT), .nullable = true},
    {SHOWN("status", FIELD_CHOICE), .choices = battle_status_names},
    {SHOWN("sides", FIELD_OBJECT), .spec = &side_spec, .list = true},
};
static const Spec battle_spec = {REPLY_SPEC("ImportBattle", battle_fields)};

static const Field preview_fields[] = {
    {SHOWN("worksheets", FIELD_TEXT), .list = true, .about = "None in CSV."},
    {SHOWN("worksheet", FIELD_TEXT), .nullable = true, .about = "The one that was read."},
    {SHOWN("header_line", FIELD_INT)},
    {SHOWN("rows_are", FIELD_CHOICE), .choices = row_meaning_names, .nullable = true},
    {SHOWN("columns", FIELD_OBJECT), .spec = &column_spec, .list = true},
    {SHOWN("roles", FIELD_OBJECT), .spec = &role_spec, .list = true,
     .about = "What a column can be."},
    {SHOWN("date_order", FIELD_CHOICE), .choices = date_order_names, .nullable = true},
    {SHOWN("needs_date_order", FIELD_BOOL)},
    {SHOWN("date_example", FIELD_TEXT), .nullable = true,
     .about = "A cell that could be read either way."},
    {FAULTS("faults"), .about = "With any of these, the import would be refused."},
    {FAULTS("warnings"), .about = "Other than `similar_names`."},
    {SHOWN("similar_names", FIELD_OBJECT), .spec = &similar_spec, .list = true},
    {SHOWN("namesakes", FIELD_OBJECT), .spec = &shared_spec, .list = true,
     .about = "Names that more than one player has. Each is also a fault."},
    {GUESTS},
    {SHOWN("guest_names", FIELD_TEXT), .list = true, .about = "The first 200."},
    {IMPORTED},
    {DUPLICATES},
    {SHOWN("battles", FIELD_OBJECT), .spec = &battle_spec, .list = true,
     .about = "The first five, as they would be stored."},
};
const Spec import_preview_spec = {REPLY_SPEC("ImportPreview", preview_fields)};
