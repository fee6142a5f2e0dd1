/* The scenario, and the armies as a campaign has left them. */
#include "core/rulesets/field_of_battle/army.h"
#include "core/rulesets/field_of_battle/lines.h"
#include "core/rulesets/field_of_battle/referee/plays.h"

void fob_ask_scenario(const Play *play, Offers *offers)
{
    ask_side(play, offers, "scenario/attacker", "Who attacks?");
    ask_count(offers, "scenario/length", "Table length, in inches", FOB_SHORTEST_TABLE,
              FOB_LONGEST_TABLE);
    ask_count(offers, "scenario/depth", "Table depth, in inches", FOB_SHALLOWEST_TABLE,
              FOB_DEEPEST_TABLE);
}

const Error *fob_tell_scenario(Play *play, const void *scenario)
{
    const FobScenario *agreed = scenario;
    tell(play, "%s was to attack, on a table %d by %d inches.", play->names[agreed->attacker],
         agreed->length, agreed->depth);
    return NULL;
}

/* F16. Gives `*unit` the stands that it has lost in the campaign. */
static const Error *field_unit(Play *play, FobUnit *unit, int place, int downgrades)
{
    TableUnit *laid = &play->table->units[place];
    FobDice dice = fob_read_dice(play->arena, &unit->written, "", &(Error *){NULL});
    if (laid->began && !fob_has_both(dice))
        return forbid(play, "dice_needed", NULL,
                      "%s has no dice to fight with. Give it both in its list, like 10/4.",
                      laid->name);
    dice = fob_downgraded(dice, downgrades);
    *fob_troops(play, place) =
        (FobTroops){unit->type, dice.combat, dice.defence, unit->morale_per_stand, laid->began};
    unit->stands_lost += fob_stands_to_lose(unit) - laid->began;
    if (laid->began) {
        unit->written = (FobWrittenDice){fob_dice_name(play->arena, dice)};
        laid->profile = fob_unit_line(play->arena, unit).profile;
    }
    return NULL;
}

/* Allies pool their morale points, under the first commander who has a die. */
static const Error *field_list(Play *play, const Fielded *fielded, const int *downgrades)
{
    const FobList *list = fielded->list;
    FobList worn = *list;
    worn.divisions = ARENA_NEW(play->arena, FobDivision, list->divisions_count);
    int place = fielded->first_unit;
    for (size_t i = 0; i < list->divisions_count; i++) {
        FobDivision *division = &worn.divisions[i];
        division->units_count = list->divisions[i].units_count;
        division->units = ARENA_NEW(play->arena, FobUnit, division->units_count);
        for (size_t j = 0; j < division->units_count; j++, place++) {
            division->units[j] = list->divisions[i].units[j];
            const Error *error = field_unit(play, &division->units[j], place, downgrades[place]);
            if (error)
                return error;
        }
    }
    FobArmy *army = fob_army(play, fielded->side);
    army->morale_given += fob_starting_morale(&worn);
    if (army->leadership == FOB_NO_DIE)
        army->leadership =
            fob_read_die(play->arena, list->commander.leadership, "", &(Error *){NULL});
    return NULL;
}

const Error *fob_set_up(Play *play, const Setup *setup)
{
    FobBattle *battle = play->state = ARENA_NEW(play->arena, FobBattle, 1);
    *battle = (FobBattle){
        .scenario = *(const FobScenario *)setup->scenario,
        .armies = ARENA_NEW(play->arena, FobArmy, 2),
        .armies_count = 2,
        .troops = ARENA_NEW(play->arena, FobTroops, play->table->units_count),
        .troops_count = play->table->units_count,
        .clash = {NOBODY, NOBODY, NOBODY},
    };
    battle->armies[0].leadership = battle->armies[1].leadership = FOB_NO_DIE;
    for (size_t i = 0; i < setup->lists_count; i++) {
        const Error *error = field_list(play, &setup->lists[i], setup->downgrades);
        if (error)
            return error;
    }
    for (int side = 0; side < 2; side++) {
        int points = battle->armies[side].morale_points = battle->armies[side].morale_given;
        tell(play, "%s had %d morale point%s.", play->names[side], points, text_plural(points));
    }
    return NULL;
}
