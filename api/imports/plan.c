#include "api/imports/plan.h"

#include "api/secret.h"
#include "core/base/text_map.h"
#include "core/formats/battle_sheet/fingerprint.h"
#include "db/imports.h"

enum { KEY_DIGITS = 32 };

static const Error *choose_league(const Request *request, Leagues *leagues)
{
    const ImportQuery *query = request->query;
    *leagues = import_club_leagues(request->db, request->subject.id);
    for (size_t i = 0; i < leagues->count; i++)
        if (text_equal(leagues->items[i].id, query->campaign))
            leagues->fallback = &leagues->items[i];
    if (query->campaign && !leagues->fallback)
        return error_in_parameter(request->arena, "campaign",
                                  "This club has no such campaign, or it is closed.");
    return NULL;
}

static const Error *rename_players(const Request *request, Roll *roll)
{
    Arena *arena = request->arena;
    Pairs names = request_family(request, "name");
    for (const Pair *name = names.items; name < names.items + names.count; name++) {
        const char *refusal = roll_rename(roll, name->name, name->value);
        if (refusal)
            return error_in_parameter(arena, text_format(arena, "name.%s", name->name), refusal);
    }
    return NULL;
}

static BattleSheetOptions options_of(const Request *request, const League *league)
{
    const ImportQuery *query = request->query;
    Pairs columns = request_family(request, "column");
    ColumnMapping *mappings = ARENA_NEW(request->arena, ColumnMapping, columns.count);
    for (size_t i = 0; i < columns.count; i++)
        mappings[i] = (ColumnMapping){columns.items[i].name, columns.items[i].value};
    return (BattleSheetOptions){
        .game = league && !query->game ? league->game : query->game,
        .worksheet = query->worksheet,
        .date_order = query->date_order,
        .skip_unplayed = query->skip_unplayed,
        .mappings = mappings,
        .mappings_count = columns.count,
    };
}

/* A copy that more faults can be added to. */
static Error *copy_of(Arena *arena, Error error)
{
    Error *copy = ARENA_NEW(arena, Error, 1);
    *copy = error;
    for (Fault **place = &copy->faults; *place; place = &(*place)->next) {
        Fault *fault = ARENA_NEW(arena, Fault, 1);
        *fault = **place;
        *place = fault;
    }
    return copy;
}

/* With no date, the same result in another round or another season would pass for a repeat. */
static const char *digest_of(Arena *arena, Fingerprinter *fingerprinter, const SheetBattle *battle,
                             const char *campaign)
{
    const char *fingerprint = battle_fingerprint(fingerprinter, &battle->report);
    campaign = battle->campaign ? battle->campaign : campaign;
    if (!battle->report.played_on && (campaign || battle->round))
        fingerprint =
            text_format(arena, "%s\n%s\t%s", fingerprint, text_key(arena, campaign ? campaign : ""),
                        text_key(arena, battle->round ? battle->round : ""));
    return secret_digest(arena, fingerprint);
}

/* The second of two identical rows has another key than the first, and the same in every file.
 * Names count as written, so a file is known again however they were joined the first time. */
static const char **keys_of(Arena *arena, const BattleSheet *sheet, const char *campaign)
{
    const char **keys = ARENA_NEW(arena, const char *, sheet->battles_count);
    int *occurrences = ARENA_NEW(arena, int, sheet->battles_count);
    Fingerprinter *fingerprinter = fingerprinter_new(arena);
    TextMap latest = {.arena = arena};
    for (size_t i = 0; i < sheet->battles_count; i++) {
        const char *digest = digest_of(arena, fingerprinter, &sheet->battles[i], campaign);
        const int *before = text_map_get(&latest, digest);
        occurrences[i] = before ? *before + 1 : 1;
        text_map_put(&latest, digest, &occurrences[i]);
        const char *key = secret_digest(arena, text_format(arena, "%s %d", digest, occurrences[i]));
        keys[i] = text_copy(arena, key, KEY_DIGITS);
    }
    return keys;
}

/* Among new rows, an undated repeat may as well be a new game with an old result. */
static void warn_of_undated_repeats(Arena *arena, ImportPlan *plan, const bool *known)
{
    const BattleSheet *sheet = &plan->sheet;
    bool any_new = false;
    long repeats = 0;
    int first_line = 0;
    for (size_t i = 0; i < sheet->battles_count; i++) {
        any_new = any_new || !known[i];
        if (known[i] && !sheet->battles[i].report.played_on && !repeats++)
            first_line = sheet->battles[i].line;
    }
    if (any_new && repeats)
        error_add_line_fault(
            arena, &plan->warnings, first_line,
            "Left out as imported before, from this line on: %ld row%s with no date. For a new "
            "game with an old result, give a date or a round, or choose its league.",
            repeats, text_plural(repeats));
}

static void drop_duplicates(const Request *request, ImportPlan *plan)
{
    BattleSheet *sheet = &plan->sheet;
    const ImportQuery *query = request->query;
    plan->keys = keys_of(request->arena, sheet, query->campaign);
    const bool *known = import_find_duplicates(request->db, request->subject.id, sheet, plan->keys);
    warn_of_undated_repeats(request->arena, plan, known);
    size_t kept = 0;
    for (size_t i = 0; i < sheet->battles_count; i++) {
        if (known[i])
            continue;
        plan->keys[kept] = plan->keys[i];
        sheet->battles[kept++] = sheet->battles[i];
    }
    plan->duplicates = sheet->battles_count - kept;
    sheet->battles_count = kept;
}

/* A row that was mended since it was imported, or a game that was also reported by hand. */
static void warn_of_second_meetings(const Request *request, ImportPlan *plan)
{
    size_t first;
    size_t count = import_count_meetings(request->db, &plan->sheet, plan->roll, &first);
    if (count)
        error_add_line_fault(request->arena, &plan->warnings, plan->sheet.battles[first].line,
                             "The club already has a battle between these players on this day, and "
                             "this row adds another (%zu such row%s). If it is the same game, "
                             "correct that battle instead, or undo its import first.",
                             count, text_plural((long)count));
}

/* Those that the organiser has not already spoken for. */
static SimilarNames find_similar(ImportPlan *plan, const Person *players, size_t count)
{
    Roll *roll = plan->roll;
    const char **known = ARENA_NEW(roll->arena, const char *, count);
    for (size_t i = 0; i < count; i++)
        known[i] = players[i].name;
    SimilarNames all = similar_names(roll->arena, &plan->sheet, known, count);
    SimilarNames open = {all.items, 0};
    for (size_t i = 0; i < all.count; i++) {
        SimilarName similar = all.items[i];
        const Person *other = roll_find(roll, similar.like);
        similar.like = other->name;
        similar.like_is_known = other->id != NULL;
        if (!roll_is_renamed(roll, similar.name) && roll_find(roll, similar.name) != other)
            open.items[open.count++] = similar;
    }
    return open;
}

static void read_sheet(const Request *request, const Spreadsheet *file, Leagues leagues,
                       ImportPlan *plan)
{
    Arena *arena = request->arena;
    BattleSheetOptions options = options_of(request, leagues.fallback);
    const Error *error = battle_sheet_read(arena, file, &options, &plan->sheet);
    plan->error = error ? copy_of(arena, *error) : NULL;
    plan->warnings = copy_of(arena, (Error){.faults = (Fault *)plan->sheet.warnings});
}

const Error *import_plan(const Request *request, ImportPlan *plan)
{
    Arena *arena = request->arena;
    size_t players_count;
    const Person *players = import_club_players(request->db, request->subject.id, &players_count);
    *plan = (ImportPlan){.roll = roll_new(arena, players, players_count)};

    const Buffer *body = &request->http->body;
    Spreadsheet file;
    Leagues leagues;
    const Error *error = choose_league(request, &leagues);
    if (!error)
        error = rename_players(request, plan->roll);
    if (!error)
        error = spreadsheet_read(arena, buffer_text(body), body->length, &file);
    if (error)
        return error;

    read_sheet(request, &file, leagues, plan);
    drop_duplicates(request, plan);
    leagues_place(arena, leagues, &plan->sheet, &plan->warnings, &plan->error);
    for (size_t i = 0; i < plan->sheet.battles_count; i++) {
        const SheetBattle *battle = &plan->sheet.battles[i];
        roll_call(plan->roll, &battle->report, battle->line, &plan->error);
    }
    warn_of_second_meetings(request, plan);
    plan->similar = find_similar(plan, players, players_count);
    return NULL;
}
