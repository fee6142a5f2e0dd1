/* The battle in words, and the deployments for the page to draw. Nothing in it is secret. */
#include "core/rulesets/field_of_battle/referee/plays.h"

static const char *unit_condition(const Play *play, int unit)
{
    const TableUnit *shown = &play->table->units[unit];
    const FobTroops *troops = fob_troops(play, unit);
    if (shown->fate != UNIT_FIGHTING)
        return NULL;
    if (fob_is_off_table(play, shown->group))
        return "Off table";
    if (troops->column)
        return troops->disordered ? "In column, disordered" : "In column";
    return troops->disordered ? "Disordered" : NULL;
}

void fob_describe_table(Play *play)
{
    Tabletop *table = play->table;
    for (int unit = 0; (size_t)unit < table->units_count; unit++)
        table->units[unit].condition = unit_condition(play, unit);
    for (int i = 0; (size_t)i < table->groups_count; i++) {
        bool waits =
            fob_is_off_table(play, i) && fob_division_serves(play, i, table->groups[i].side);
        table->groups[i].condition = waits ? "Off table" : NULL;
    }
    for (int side = 0; side < 2; side++) {
        const FobArmy *army = fob_army(play, side);
        table->sides[side].condition =
            army->resolve == FOB_QUIT_THE_FIELD
                ? "In full retreat"
                : text_format(play->arena, "%d morale point%s", army->morale_points,
                              text_plural(army->morale_points));
    }
}

static const char *particulars(const Play *play)
{
    Arena *arena = play->arena;
    JsonWriter json = jw_start(arena);
    jw_object(&json, NULL);
    jw_number(&json, "length", fob_battle(play)->scenario.length);
    jw_number(&json, "depth", fob_battle(play)->scenario.depth);
    jw_bool(&json, "deploying", fob_is_deploying(play));
    jw_array(&json, "armies");
    for (int side = 0; side < 2; side++) {
        const FobArmy *army = fob_army(play, side);
        FobZone zone = fob_zone_of(play, side);
        jw_object(&json, NULL);
        jw_text(&json, "role", fob_role_names[fob_role_of(play, side)]);
        jw_raw(&json, "zone", spec_encode(arena, &fob_zone_spec, &zone));
        jw_raw(&json, "layout", spec_encode(arena, &fob_layout_spec, &army->layout));
        jw_number(&json, "morale_points", army->morale_points);
        jw_text(&json, "check", fob_morale_check_names[fob_check_due(play, side)]);
        jw_end_object(&json);
    }
    jw_end_array(&json);
    jw_end_object(&json);
    return jw_finish(&json);
}

static void prompt_deployment(const Play *play, Briefing *briefing)
{
    briefing->phase = "Deployment";
    if (play->side == NOBODY) {
        briefing->prompt = "The armies are deploying.";
    } else if (fob_army(play, play->side)->deployed) {
        briefing->prompt = text_format(play->arena, "Waiting for %s to deploy.",
                                       play->names[opponent_of(play->side)]);
    } else {
        briefing->prompt = text_format(play->arena, "You are the %s. Deploy your army.",
                                       fob_role_names[fob_role_of(play, play->side)]);
        briefing->awaited = true;
    }
}

/* Either player may enter the losses, but they are awaited from the loser. */
static void prompt_losses(const Play *play, Briefing *briefing)
{
    const FobClash *clash = &fob_battle(play)->clash;
    int loser = clash->loser == NOBODY ? clash->attacker : clash->loser;
    const char *first = fob_unit_name(play, loser);
    const char *second =
        fob_unit_name(play, loser == clash->attacker ? clash->defender : clash->attacker);
    const char *result =
        clash->loser == NOBODY
            ? text_format(play->arena, "%s and %s tied.", first, second)
            : text_format(play->arena, "%s lost to %s by %d.", first, second, clash->margin);
    briefing->phase = "Melee";
    briefing->prompt =
        text_format(play->arena, "%s%s", result,
                    play->side == NOBODY ? "" : " Enter what the rule book says that costs.");
    briefing->awaited = play->table->units[loser].side == play->side;
}

static void prompt_retreat(const Play *play, Briefing *briefing, int side)
{
    briefing->phase = "Retreat";
    briefing->awaited = play->side == side;
    briefing->prompt =
        briefing->awaited
            ? "Part of your army must retreat. Say which part."
            : text_format(play->arena, "Waiting for %s to say who retreats.", play->names[side]);
}

static const char *prompt_for_play(const Play *play)
{
    if (play->side == NOBODY)
        return "The battle is under way.";
    FobMoraleCheck check = fob_check_due(play, play->side);
    if (check == FOB_COMPULSORY)
        return fob_card_words(play, play->side);
    return text_format(play->arena,
                       "Turn your cards. Roll melees here, and enter what fire costs you.%s",
                       check == FOB_VOLUNTARY ? " You may now roll to leave the field." : "");
}

void fob_view(const Play *play, Briefing *briefing)
{
    briefing->particulars = particulars(play);
    if (play->table->decided)
        return;
    if (fob_is_deploying(play))
        prompt_deployment(play, briefing);
    else if (fob_battle(play)->clash.unsettled)
        prompt_losses(play, briefing);
    else if (fob_army(play, 0)->resolve == FOB_PART_MUST_GO)
        prompt_retreat(play, briefing, 0);
    else if (fob_army(play, 1)->resolve == FOB_PART_MUST_GO)
        prompt_retreat(play, briefing, 1);
    else
        briefing->prompt = prompt_for_play(play);
}
