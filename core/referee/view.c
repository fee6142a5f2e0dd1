#include "core/referee/view.h"

#include "core/referee/legal.h"
#include "core/referee/lineup.h"

static const Field memo_fields[] = {
    {SHOWN("group", FIELD_INT), .nullable = true},
    {SHOWN("text", FIELD_TEXT)},
    {SHOWN("urgent", FIELD_BOOL)},
};
static const Spec memo_spec = {REPLY_SPEC("Memo", memo_fields)};

static const Field briefing_fields[] = {
    {SHOWN("phase", FIELD_TEXT), .nullable = true},
    {SHOWN("prompt", FIELD_TEXT), .about = "What to do now, or who is awaited."},
    {SHOWN("awaited", FIELD_BOOL), .about = "Play cannot go on until this side acts."},
    {SHOWN("memos", FIELD_OBJECT), .spec = &memo_spec, .list = true,
     .about = "For this side's eyes alone."},
    {SHOWN("particulars", FIELD_DOCUMENT), .nullable = true, .about = "Of one rule system."},
};
static const Spec briefing_spec = {REPLY_SPEC("Briefing", briefing_fields)};

static const Field side_fields[] = {
    {SHOWN("name", FIELD_TEXT)},
    {SHOWN("listed", FIELD_BOOL), .about = "It has brought a list of this game."},
    {SHOWN("strength", FIELD_INT), .about = "Of its units that are still fighting."},
    {SHOWN("began", FIELD_INT)},
    {SHOWN("score", FIELD_INT)},
    {SHOWN("condition", FIELD_TEXT), .nullable = true},
    {SHOWN("briefing", FIELD_OBJECT), .spec = &briefing_spec, .nullable = true,
     .about = "Null unless you act for this side."},
};
static const Spec side_spec = {REPLY_SPEC("TableSide", side_fields)};

static const Field proposal_fields[] = {
    {SHOWN("kind", FIELD_CHOICE), .choices = proposal_names},
    {SHOWN("side", FIELD_INT)},
    {SHOWN("seq", FIELD_INT), .about = "The event that asked."},
};
static const Spec proposal_spec = {REPLY_SPEC("Proposal", proposal_fields)};

static const Field view_fields[] = {
    {SHOWN("seq", FIELD_INT), .about = "Of the newest event, or 0."},
    {SHOWN("stage", FIELD_CHOICE), .choices = stage_names},
    {SHOWN("live", FIELD_BOOL),
     .about = "False once it has ended, or has been reported or voided."},
    {SHOWN("rules", FIELD_TEXT), .nullable = true, .about = "The system that referees it."},
    {SHOWN("rules_version", FIELD_INT), .about = "That it began under, or 0."},
    {SHOWN("rules_changed", FIELD_BOOL), .about = "So it can be read and ended, but not played."},
    {SHOWN("terms", FIELD_OBJECT), .spec = &terms_spec, .about = "As agreed, or as proposed."},
    {SHOWN("turn", FIELD_INT)},
    {SHOWN("decided", FIELD_BOOL)},
    {SHOWN("winner", FIELD_INT), .nullable = true},
    {SHOWN("shared", FIELD_BOOL), .about = "Any player may act for every side."},
    {SHOWN("proposal", FIELD_OBJECT), .spec = &proposal_spec, .nullable = true},
    {SHOWN("last_play", FIELD_INT), .about = "The `seq` that an undo would take back, or 0."},
    {SHOWN("your_side", FIELD_INT), .nullable = true},
    {SHOWN("briefing", FIELD_OBJECT), .spec = &briefing_spec, .about = "A spectator's."},
    {SHOWN("sides", FIELD_OBJECT), .spec = &side_spec, .list = true},
    {SHOWN("groups", FIELD_OBJECT), .spec = &table_group_spec, .list = true},
    {SHOWN("units", FIELD_OBJECT), .spec = &table_unit_spec, .list = true,
     .about = "Events name a unit, a group or a side by its place in its list, from 0."},
    {SHOWN("offers", FIELD_OBJECT), .spec = &offer_spec, .list = true,
     .about = "Every event that you may send now."},
};
const Spec table_view_spec = {REPLY_SPEC("Table", view_fields)};

typedef struct {
    Arena *arena;
    Game *game;
    const Seat *seat;
    const Ledger *ledger;
    JsonWriter json;
} Viewing;

static const char *verdict(const Viewing *viewing)
{
    int winner = viewing->game->table.winner;
    return winner == NOBODY ? "It is a draw."
                            : text_format(viewing->arena, "%s won.", viewing->seat->names[winner]);
}

/* NULL if it is for the referee to say. */
static const char *general_prompt(const Viewing *viewing)
{
    const Game *game = viewing->game;
    const Seat *seat = viewing->seat;
    if (seat->status == STATUS_VOID)
        return "This battle is void.";
    if (game->stage == STAGE_ENDED)
        return text_format(viewing->arena, "The battle is over. %s", verdict(viewing));
    if (!game_is_live(game, seat))
        return "This battle has been reported.";
    if (game->stage == STAGE_WAITING) {
        bool has_rules = seat->ruleset && seat->ruleset->referee;
        const char *why = has_rules ? why_no_referee(viewing->arena, seat, viewing->ledger) : NULL;
        return why ? why : "The battle has not started yet.";
    }
    if (!game->referee)
        return "The rules have changed since this battle began, so the referee has stopped.";
    return NULL;
}

static void write_briefing(Viewing *viewing, int side)
{
    Briefing briefing = {.prompt = general_prompt(viewing)};
    if (!briefing.prompt) {
        Play play = game_as(viewing->arena, viewing->game, side, viewing->seat->names);
        play.referee->view(&play, &briefing);
        if (play.table->decided) {
            briefing.prompt =
                text_format(viewing->arena, "The battle is decided. %s", verdict(viewing));
            briefing.awaited = false;
        }
    }
    JsonWriter *json = &viewing->json;
    jw_object(json, "briefing");
    jw_text(json, "phase", briefing.phase);
    jw_text(json, "prompt", briefing.prompt);
    jw_bool(json, "awaited", briefing.awaited);
    jw_array(json, "memos");
    for (size_t i = 0; i < briefing.memos_count; i++) {
        jw_object(json, NULL);
        jw_place(json, "group", briefing.memos[i].group);
        jw_text(json, "text", briefing.memos[i].text);
        jw_bool(json, "urgent", briefing.memos[i].urgent);
        jw_end_object(json);
    }
    jw_end_array(json);
    jw_raw(json, "particulars", briefing.particulars);
    jw_end_object(json);
}

static void write_sides(Viewing *viewing)
{
    const Tabletop *table = &viewing->game->table;
    bool waiting = viewing->game->stage == STAGE_WAITING;
    SideSet listed = waiting ? sides_listed(viewing->seat, viewing->ledger) : 0;
    JsonWriter *json = &viewing->json;
    jw_array(json, "sides");
    for (int side = 0; (size_t)side < viewing->seat->sides_count; side++) {
        TableSide figures = waiting ? (TableSide){0} : table->sides[side];
        jw_object(json, NULL);
        jw_text(json, "name", viewing->seat->names[side]);
        jw_bool(json, "listed", (listed & side_set(side)) || side_began(table, side));
        jw_number(json, "strength", side_strength(table, side));
        jw_number(json, "began", side_began(table, side));
        jw_number(json, "score", figures.score);
        jw_text(json, "condition", figures.condition);
        if (game_commands(viewing->game, viewing->seat) & side_set(side))
            write_briefing(viewing, side);
        else
            jw_raw(json, "briefing", NULL);
        jw_end_object(json);
    }
    jw_end_array(json);
}

static void write_armies(Viewing *viewing)
{
    const Tabletop *table = &viewing->game->table;
    JsonWriter *json = &viewing->json;
    jw_array(json, "groups");
    for (size_t i = 0; i < table->groups_count; i++)
        jw_raw(json, NULL, spec_encode(viewing->arena, &table_group_spec, &table->groups[i]));
    jw_end_array(json);
    jw_array(json, "units");
    for (size_t i = 0; i < table->units_count; i++)
        jw_raw(json, NULL, spec_encode(viewing->arena, &table_unit_spec, &table->units[i]));
    jw_end_array(json);
}

static void write_proposal(JsonWriter *json, const Proposal *proposal)
{
    if (!proposal->kind) {
        jw_raw(json, "proposal", NULL);
        return;
    }
    jw_object(json, "proposal");
    jw_text(json, "kind", proposal_names[proposal->kind]);
    jw_number(json, "side", proposal->side);
    jw_number(json, "seq", proposal->seq);
    jw_end_object(json);
}

const char *table_view(Arena *arena, Game *game, const Seat *seat, const Ledger *ledger)
{
    Viewing viewing = {arena, game, seat, ledger, jw_start(arena)};
    JsonWriter *json = &viewing.json;
    bool begun = game->stage != STAGE_WAITING;
    jw_object(json, NULL);
    jw_number(json, "seq", game->seq);
    jw_text(json, "stage", stage_names[game->stage]);
    jw_bool(json, "live", game_is_live(game, seat));
    jw_text(json, "rules", begun ? game->rules : NULL);
    jw_number(json, "rules_version", begun ? game->rules_version : 0);
    jw_bool(json, "rules_changed", !game->referee);
    jw_raw(json, "terms", spec_encode(arena, &terms_spec, &game->terms));
    jw_number(json, "turn", game->table.turn);
    jw_bool(json, "decided", game->table.decided);
    jw_place(json, "winner", game->table.decided ? game->table.winner : NOBODY);
    jw_bool(json, "shared", game->shared);
    write_proposal(json, &game->proposal);
    jw_number(json, "last_play", game->last.seq);
    jw_place(json, "your_side", seat->home);
    write_briefing(&viewing, NOBODY);
    write_sides(&viewing);
    write_armies(&viewing);
    Offers offers = legal_events(arena, game, seat, ledger);
    offers_write(json, "offers", &offers);
    jw_end_object(json);
    return jw_finish(json);
}
