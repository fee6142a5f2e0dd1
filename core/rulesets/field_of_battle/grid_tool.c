#include "core/rulesets/field_of_battle/melee.h"
#include "core/rulesets/field_of_battle/tools.h"

enum { HIGHEST_DIE = FOB_D12 + 3, DICE = HIGHEST_DIE + 1 };

typedef struct {
    int attacker_modifier;
    int defender_modifier;
    FobOptions options;
} Request;

typedef struct {
    const char *attacker_die;
    const char *defender_die;
    FobMeleeOdds odds;
} Cell;

typedef struct {
    const char *die;
    Cell *against;
    size_t against_count;
} Row;

typedef struct {
    Row *rows;
    size_t rows_count;
} Reply;

static const Field request_fields[] = {
    {INT_FIELD(Request, attacker_modifier), .min = -FOB_MOST_MODIFIER, .max = FOB_MOST_MODIFIER,
     .about = "All the attacker's ups less its downs. The up for charging is not added."},
    {INT_FIELD(Request, defender_modifier), .min = -FOB_MOST_MODIFIER, .max = FOB_MOST_MODIFIER},
    {OBJECT_FIELD(Request, options, FobOptions, &fob_options_spec)},
};
const Spec fob_grid_request_spec = {SPEC_OF(Request, "FieldOfBattleGrid", request_fields)};

static const Field cell_fields[] = {
    {TEXT_FIELD(Cell, attacker_die), .about = "The die that is rolled, after the modifiers."},
    {TEXT_FIELD(Cell, defender_die)},
    {OBJECT_FIELD(Cell, odds, FobMeleeOdds, &fob_melee_odds_spec)},
};
static const Spec cell_spec = {SPEC_OF(Cell, "FieldOfBattleGridCell", cell_fields), .reply = true};

static const Field row_fields[] = {
    {TEXT_FIELD(Row, die), .about = "The die that the attacker starts from."},
    {LIST_FIELD(Row, against, Cell, &cell_spec),
     .about = "A cell for each die that the defender starts from, in the order of the rows."},
};
static const Spec row_spec = {SPEC_OF(Row, "FieldOfBattleGridRow", row_fields), .reply = true};

static const Field reply_fields[] = {
    {LIST_FIELD(Reply, rows, Row, &row_spec), .about = "From d4 to d12+3."},
};
const Spec fob_grid_reply_spec = {SPEC_OF(Reply, "FieldOfBattleGridReply", reply_fields),
                                  .reply = true};

static Cell cell_for(Arena *arena, const Request *request, FobDie attacker, FobDie defender)
{
    FobMatch match = fob_onto_ladder(attacker + request->attacker_modifier,
                                     defender + request->defender_modifier, &request->options);
    return (Cell){fob_die_name(arena, match.attacker), fob_die_name(arena, match.defender),
                  fob_melee_odds(arena, match, &request->options)};
}

static Row row_for(Arena *arena, const Request *request, FobDie attacker)
{
    Row row = {fob_die_name(arena, attacker), ARENA_NEW(arena, Cell, DICE), DICE};
    for (FobDie defender = FOB_D4; defender <= HIGHEST_DIE; defender++)
        row.against[defender] = cell_for(arena, request, attacker, defender);
    return row;
}

const Error *fob_run_grid(Arena *arena, const Roller *roller, const void *input,
                          const void **output)
{
    (void)roller;
    Reply *reply = ARENA_NEW(arena, Reply, 1);
    *reply = (Reply){ARENA_NEW(arena, Row, DICE), DICE};
    for (FobDie attacker = FOB_D4; attacker <= HIGHEST_DIE; attacker++)
        reply->rows[attacker] = row_for(arena, input, attacker);
    *output = reply;
    return NULL;
}
