#include "core/referee/lineup.h"

#include "core/base/json_reader.h"
#include "core/base/numbers.h"
#include "core/referee/plain_referee.h"
#include "core/referee/terms.h"
#include "core/rulesets/registry.h"

#include <string.h>

SideSet sides_listed(const Seat *seat, const Ledger *ledger)
{
    size_t count;
    const Contingent *contingents = ledger->contingents(ledger->context, &count);
    SideSet listed = 0;
    for (size_t i = 0; i < count; i++)
        if (!seat->ruleset || text_equal(contingents[i].army->ruleset, seat->ruleset->id))
            listed |= side_set(contingents[i].side);
    return listed;
}

const char *why_no_referee(Arena *arena, const Seat *seat, const Ledger *ledger)
{
    if (!seat->ruleset || !seat->ruleset->referee)
        return "Adjutant does not know this game's rules of battle.";
    if (seat->sides_count != 2)
        return "The referee takes two sides.";
    SideSet listed = sides_listed(seat, ledger);
    for (int side = 0; side < 2; side++)
        if (!(listed & side_set(side)))
            return text_format(arena, "The referee needs a %s list for %s.", seat->ruleset->name,
                               seat->names[side]);
    return NULL;
}

typedef struct {
    Arena *arena;
    Tabletop table;
    int *downgrades;
    bool with_leaders; /* a system's own referee knows them from the lists */
} Laying;

static Wear wear_of(const Contingent *contingent, const SheetLine *line)
{
    for (size_t i = 0; i < contingent->wear_count; i++)
        if (text_equal(contingent->wear[i].unit, line->part.id))
            return contingent->wear[i];
    return (Wear){.strength = line->strength};
}

static const char *profile_of(Arena *arena, const ListForm *form, const SheetLine *line,
                              int downgrades)
{
    const PieceForm *piece = list_form_piece(form, line->role);
    if (!downgrades || !piece->grade || !line->piece)
        return line->profile;
    Grade grade = piece->grade(arena, line->piece, downgrades);
    return grade.dice ? text_format(arena, "%s, %s", grade.profile, grade.dice) : grade.profile;
}

static void lay_unit(Laying *laying, const Contingent *contingent, const ListForm *form,
                     const SheetLine *line, int group)
{
    Wear wear = wear_of(contingent, line);
    int strength = line->counted_in ? min(min(wear.strength, line->strength), MOST_STRENGTH) : 1;
    int began = wear.destroyed ? 0 : max(strength, 0);
    laying->downgrades[laying->table.units_count] = wear.downgrades;
    laying->table.units[laying->table.units_count++] = (TableUnit){
        .side = contingent->side,
        .place = contingent->place,
        .group = group,
        .id = line->part.id,
        .name = line->part.name,
        .profile = profile_of(laying->arena, form, line, wear.downgrades),
        .counted_in = line->counted_in,
        .began = began,
        .left = began,
        .fate = began ? UNIT_FIGHTING : UNIT_DESTROYED,
    };
}

/* Returns false if the table has no room for it. */
static bool lay_army(Laying *laying, const Contingent *contingent, Fielded *fielded)
{
    Tabletop *table = &laying->table;
    const ListForm *form = ruleset_for_list(contingent->army->ruleset)->list;
    const void *list =
        spec_decode(laying->arena, form->spec, contingent->army->list, "", &(Error *){NULL});
    *fielded = (Fielded){contingent->side, list, (int)table->groups_count, (int)table->units_count};
    const Sheet *sheet = &form->check(laying->arena, list)->sheet;
    int group = NOBODY;
    for (const SheetLine *line = sheet->lines; line < sheet->lines + sheet->lines_count; line++) {
        if (table->units_count == MOST_TABLE_UNITS || table->groups_count == MOST_TABLE_UNITS)
            return false;
        if (line->role == PART_GROUP) {
            group = (int)table->groups_count++;
            table->groups[group] = (TableGroup){contingent->side, line->part.name};
        } else if (line->role == PART_UNIT || laying->with_leaders) {
            lay_unit(laying, contingent, form, line, line->depth ? group : NOBODY);
        }
    }
    return true;
}

static bool are_namesakes(const TableUnit *a, const TableUnit *b)
{
    return a->side == b->side && text_equal(a->name, b->name);
}

/* A list can have seven of "Line infantry", and a player has to say which one charges. */
static void number_namesakes(Arena *arena, Tabletop *table)
{
    const TableUnit *listed = tabletop_copy(arena, table).units;
    for (size_t unit = 0; unit < table->units_count; unit++) {
        int count = 0, number = 0;
        for (size_t other = 0; other < table->units_count; other++) {
            count += are_namesakes(&listed[unit], &listed[other]);
            if (other == unit)
                number = count;
        }
        if (count > 1)
            table->units[unit].name = text_format(arena, "%s (%d)", listed[unit].name, number);
    }
}

static const Error *lay_table(Arena *arena, Game *game, const Seat *seat, const Ledger *ledger,
                              Setup *setup)
{
    Laying laying = {
        arena,
        {1, ARENA_NEW(arena, TableSide, seat->sides_count), seat->sides_count,
         ARENA_NEW(arena, TableGroup, MOST_TABLE_UNITS),
         .units = ARENA_NEW(arena, TableUnit, MOST_TABLE_UNITS), .winner = NOBODY},
        ARENA_NEW(arena, int, MOST_TABLE_UNITS),
        .with_leaders = !game->rules,
    };
    size_t count;
    const Contingent *contingents = ledger->contingents(ledger->context, &count);
    Fielded *lists = ARENA_NEW(arena, Fielded, count);
    for (size_t i = 0; i < count; i++) {
        if (game->rules && !text_equal(contingents[i].army->ruleset, game->rules))
            continue;
        if (!lay_army(&laying, &contingents[i], &lists[setup->lists_count++]))
            return error_new(arena, ERROR_INVALID, "too_many_units",
                             "A battle's log takes fewer than %d units, in all its lists.",
                             MOST_TABLE_UNITS);
    }
    number_namesakes(arena, &laying.table);
    setup->lists = lists;
    setup->downgrades = laying.downgrades;
    game->table = laying.table;
    for (int side = 0; game->rules && side < 2; side++)
        if (!side_began(&game->table, side))
            return error_new(arena, ERROR_INVALID, "no_units", "%s has no unit that can fight.",
                             seat->names[side]);
    return NULL;
}

const Error *game_set_up(Arena *arena, Game *game, const Seat *seat, const Ledger *ledger,
                         Telling *told)
{
    const Ruleset *ruleset = ruleset_find(game->rules);
    game->referee = ruleset ? ruleset->referee : &plain_referee;
    game->last = (LastPlay){0};
    Setup setup = {0};
    if (ruleset) {
        Error *none = NULL;
        game->options =
            terms_complete(arena, ruleset->options_spec, &game->terms.options, "", &none);
        setup.scenario =
            terms_complete(arena, game->referee->scenario, &game->terms.scenario, "", &none);
    }
    const Error *error = lay_table(arena, game, seat, ledger, &setup);
    Play play = game_as(arena, game, NOBODY, name_stand_ins(arena, seat->sides_count));
    play.told = told;
    if (!error && game->referee->setup)
        error = game->referee->setup(&play, &setup);
    if (error)
        return error;
    game->state = play.state;
    game->referee->settle(&play);
    return NULL;
}
