#include "core/referee/log.h"

#include "core/base/json_reader.h"
#include "core/referee/common_plays.h"
#include "core/referee/filing.h"
#include "core/referee/formalities.h"
#include "core/referee/lineup.h"
#include "core/referee/plain_referee.h"
#include "core/rulesets/registry.h"

static const Error not_your_battle = ERROR_OF(
    ERROR_FORBIDDEN, "not_your_battle", "Only its players and the organisers can add to a log.");
static const Error battle_void = ERROR_OF(ERROR_CONFLICT, "battle_void", "This battle is void.");
static const Error battle_decided =
    ERROR_OF(ERROR_INVALID, "battle_decided",
             "The battle is decided. End it, or undo or overrule what decided it.");

Play filing_play(Filing *filing)
{
    Play play = game_as(filing->arena, filing->game, filing->side,
                        name_stand_ins(filing->arena, filing->seat->sides_count));
    play.told = &filing->told;
    play.details = filing->details;
    play.dice = filing->sent->dice;
    return play;
}

bool filing_has_note(const Filing *filing)
{
    return filing->sent->text && *text_key(filing->arena, filing->sent->text);
}

/* With the sides' real names, and nothing to tell. */
static Play filing_look(const Filing *filing)
{
    Play play = game_as(filing->arena, filing->game, filing->side, filing->seat->names);
    play.details = filing->details;
    play.dice = filing->sent->dice;
    return play;
}

static const PlayKind *kind_of(const Filing *filing)
{
    return play_kind(filing_look(filing).referee, filing->sent->type);
}

static const Error *decode_details(Filing *filing, const Spec *spec)
{
    Error *error = NULL;
    json_t *details = filing->sent->details;
    if (spec)
        filing->details =
            spec_decode(filing->arena, spec, details ? details : json_new_object(filing->arena),
                        "/details", &error);
    else if (json_object_size(details))
        error_add_fault(filing->arena, &error, "/details", "This type of event takes none.");
    return error;
}

static const Error *check_play(const Filing *filing)
{
    const PlayKind *kind = kind_of(filing);
    const Game *game = filing->game;
    const Error *error = kind == &free_roll ? NULL : forbids_playing(filing);
    if (error)
        return error;
    if (game->table.decided && !play_outlasts_decision(kind))
        return &battle_decided;
    Play play = filing_look(filing);
    return kind->check ? kind->check(&play) : NULL;
}

/* Someone who acts for several sides, and names none, acts for the first that may do this. */
static const Error *choose_side(Filing *filing, const Error *(*check)(const Filing *))
{
    SideSet commands = game_commands(filing->game, filing->seat);
    const NewEvent *sent = filing->sent;
    if (sent->side_given && !(commands & side_set(sent->side)))
        return error_at(filing->arena, ERROR_FORBIDDEN, "not_your_side", "/side",
                        "You do not act for that side.");
    filing->side = sent->side_given ? sent->side : filing->seat->home;
    const Error *error = check(filing);
    bool sideless = filing->side == NOBODY;
    for (int side = 0; error && !sent->side_given && side < MOST_TABLE_SIDES; side++) {
        if (!(commands & side_set(side)))
            continue;
        filing->side = side;
        const Error *refusal = check(filing);
        if (!refusal || sideless)
            error = refusal;
        sideless = false;
    }
    return error;
}

static const Error *refuse_type(const Filing *filing)
{
    const Ruleset *ruleset = filing->seat->ruleset;
    const char *type = filing->sent->type;
    bool known = play_kind(&plain_referee, type) ||
                 (ruleset && ruleset->referee && play_kind(ruleset->referee, type));
    const Error *error = known ? forbids_playing(filing) : NULL;
    return error && error->kind == ERROR_CONFLICT
               ? error
               : error_at(filing->arena, ERROR_INVALID, "unknown_event", "/type",
                          "This battle has no such type of event.");
}

static const Error *check_event(Filing *filing)
{
    const NewEvent *sent = filing->sent;
    const Formality *formality = formality_of(sent->type);
    const PlayKind *kind = kind_of(filing);
    if (!formality && !kind)
        return refuse_type(filing);
    if (sent->dice && kind != &free_roll)
        return error_in_field(filing->arena, "/dice", "Only a roll names its dice.");
    const Error *error = decode_details(filing, kind ? kind->details : formality->details);
    return error ? error : choose_side(filing, kind ? check_play : formality->check);
}

static const Error *forbids_writing(const Seat *seat)
{
    return !seat->writes ? &not_your_battle : seat->status == STATUS_VOID ? &battle_void : NULL;
}

static Stakes stakes_of(const Filing *filing)
{
    Stakes stakes = {.side = filing->side};
    const PlayKind *kind = kind_of(filing);
    Play play = filing_look(filing);
    if (kind && kind->stakes)
        kind->stakes(&play, &stakes);
    return stakes;
}

const Error *log_stakes(Arena *arena, Game *game, const Seat *seat, const Ledger *ledger,
                        const NewEvent *sent, Stakes *stakes)
{
    Filing filing = {arena, game, seat, ledger, sent};
    const Error *error = forbids_writing(seat);
    if (!error)
        error = check_event(&filing);
    if (!error)
        *stakes = stakes_of(&filing);
    return error;
}

static const Error *throw_dice(Filing *filing, const Stakes *stakes, const Roller *roller)
{
    const NewEvent *sent = filing->sent;
    Upshot *upshot = &filing->upshot;
    int *sides = ARENA_NEW(filing->arena, int, stakes->dice_count);
    upshot->thrown = ARENA_NEW(filing->arena, Die, stakes->dice_count);
    for (size_t i = 0; i < stakes->dice_count; i++)
        sides[i] = upshot->thrown[i].sides = stakes->dice[i].sides; /* a label may name a player */
    const Error *error = throw_faces(filing->arena, &(Throw){sent->faces, sent->faces_count},
                                     roller, sides, stakes->dice_count, &upshot->faces);
    if (error)
        return error_at(filing->arena, error->kind, error->code, "/faces", error->detail);
    upshot->thrown_count = upshot->faces_count = stakes->dice_count;
    if (stakes->dice_count)
        upshot->rolled_by = sent->faces ? ROLLED_BY_HAND : ROLLED_BY_SERVER;
    return NULL;
}

/* Returns the prospect that came about. */
static size_t make_play(Filing *filing, const int *faces, size_t faces_count)
{
    Game *game = filing->game;
    const PlayKind *kind = kind_of(filing);
    Play play = filing_play(filing);
    play.faces = faces;
    play.faces_count = faces_count;
    size_t outcome = play.outcome = kind->judge ? kind->judge(&play) : 0;
    kind->apply(&play);
    if (kind != &free_roll) {
        play.side = NOBODY;
        play.referee->settle(&play);
    }
    game->last = (LastPlay){filing->sent->after + 1, filing->side, faces_count || kind->by_hand};
    return outcome;
}

void filing_replay(Filing *filing, int skipped)
{
    Game *game = filing->game;
    game->last = (LastPlay){0};
    if (game->began_at)
        game_set_up(filing->arena, game, filing->seat, filing->ledger, &(Telling){0});
    size_t count;
    const NewEvent *plays = filing->ledger->plays(filing->ledger->context, game->began_at, &count);
    for (const NewEvent *past = plays; past < plays + count; past++) {
        if (past->after + 1 == skipped)
            continue;
        Filing again = {filing->arena,  game, filing->seat,
                        filing->ledger, past, past->side_given ? past->side : NOBODY};
        decode_details(&again, kind_of(&again)->details);
        make_play(&again, past->faces, past->faces_count);
    }
}

void log_replay(Arena *arena, Game *game, const Seat *seat, const Ledger *ledger)
{
    filing_replay(&(Filing){arena, game, seat, ledger}, 0);
}

static const Error *file_event(Filing *filing, const Roller *roller)
{
    const PlayKind *kind = kind_of(filing);
    const NewEvent *sent = filing->sent;
    Upshot *upshot = &filing->upshot;
    if (kind && kind->overrules && !filing_has_note(filing))
        return error_at(filing->arena, ERROR_INVALID, "note_needed", "/text",
                        "Say why you are overruling the referee.");
    Stakes stakes = stakes_of(filing);
    const Error *error = throw_dice(filing, &stakes, roller);
    if (error)
        return error;
    if (!kind)
        return formality_of(sent->type)->apply(filing);

    size_t outcome = make_play(filing, upshot->faces, upshot->faces_count);
    upshot->luck = stakes_luck(filing->arena, &stakes, outcome, &upshot->luck_count);
    upshot->dice = sent->dice;
    upshot->overrules = kind->overrules;
    if (kind->by_hand)
        upshot->rolled_by = ROLLED_BY_HAND;
    if (filing->game->proposal.kind == PROPOSAL_UNDO) /* play has moved on from what it named */
        filing->game->proposal = (Proposal){0};
    return NULL;
}

static bool is_unchanged(const TableUnit *unit, const TableUnit *before)
{
    return unit->left == before->left && unit->fate == before->fate &&
           text_same(unit->condition, before->condition);
}

static void note_changes(Filing *filing, const Tabletop *before)
{
    const Tabletop *table = &filing->game->table;
    Upshot *upshot = &filing->upshot;
    upshot->turn = table->turn;
    upshot->notable = filing->told.notable || upshot->overrules;
    upshot->changes = ARENA_NEW(filing->arena, UnitChange, table->units_count);
    for (size_t i = 0; i < table->units_count; i++) {
        const TableUnit *unit = &table->units[i];
        if (i >= before->units_count || !is_unchanged(unit, &before->units[i]))
            upshot->changes[upshot->changes_count++] =
                (UnitChange){(int)i, unit->left, unit->fate, unit->condition};
    }
    upshot->figures = ARENA_NEW(filing->arena, SideFigures, table->sides_count);
    for (size_t i = 0; i < table->sides_count; i++)
        upshot->figures[upshot->figures_count++] = (SideFigures){
            side_strength(table, (int)i), table->sides[i].score, table->sides[i].condition};
}

static Event filed_event(const Filing *filing, const PlayKind *kind)
{
    Arena *arena = filing->arena;
    const NewEvent *sent = filing->sent;
    JsonWriter details = jw_start(arena);
    jw_tree(&details, NULL, sent->details);
    return (Event){
        .seq = filing->game->seq,
        .type = sent->type,
        .side = filing->side,
        .text = sent->text,
        .details = sent->details ? jw_finish(&details) : NULL,
        .secret = kind && kind->secret,
        .play = kind != NULL,
        .says = lines_joined(arena, &filing->told.lines),
        .says_in_secret = lines_joined(arena, &filing->told.secret),
        .upshot = spec_encode(arena, &upshot_spec, &filing->upshot),
    };
}

static const Error *forbids_appending(Arena *arena, const Game *game, const NewEvent *sent)
{
    if (sent->after != game->seq)
        return error_at(arena, ERROR_CONFLICT, "log_moved_on", "/after",
                        text_format(arena, "The log has moved on. It stands at %d.", game->seq));
    if (game->seq >= MOST_EVENTS && !text_equal(sent->type, "end"))
        return error_new(arena, ERROR_CONFLICT, "log_full",
                         "A log holds %d events. All that is left is to end the battle.",
                         MOST_EVENTS);
    return NULL;
}

const Error *log_append(Arena *arena, Game *game, const Seat *seat, const Ledger *ledger,
                        const NewEvent *sent, const Roller *roller, Event *event)
{
    Game next = *game;
    Filing filing = {arena, &next, seat, ledger, sent};
    const Error *error = forbids_writing(seat);
    if (!error)
        error = forbids_appending(arena, game, sent);
    if (!error)
        error = check_event(&filing);
    if (error)
        return error;

    const PlayKind *kind = kind_of(&filing);
    next.table = tabletop_copy(arena, &game->table);
    next.seq++;
    error = file_event(&filing, roller);
    if (error)
        return error;
    note_changes(&filing, &game->table);
    *event = filed_event(&filing, kind);
    *game = next;
    return NULL;
}

static void visit_referee(const Referee *referee, const char *system, DetailsVisitor *visit,
                          void *context)
{
    if (referee->scenario)
        visit(context, system, "scenario", referee->scenario);
    for (size_t i = 0; i < referee->plays_count; i++)
        if (referee->plays[i].details)
            visit(context, system, referee->plays[i].type, referee->plays[i].details);
}

void log_visit_details(DetailsVisitor *visit, void *context)
{
    visit(context, NULL, "start", &terms_spec);
    visit(context, NULL, "end", &ending_spec);
    for (const PlayKind *const *kind = common_plays; *kind; kind++)
        if ((*kind)->details)
            visit(context, NULL, (*kind)->type, (*kind)->details);
    visit_referee(&plain_referee, NULL, visit, context);
    for (const Ruleset *const *ruleset = rulesets; *ruleset; ruleset++)
        if ((*ruleset)->referee)
            visit_referee((*ruleset)->referee, (*ruleset)->id, visit, context);
}
