/* Between an engagement and its battle: the sheet, the report, and the forces. */
#include "core/map/battle_sheet.h"
#include "core/map/contact.h"
#include "core/map/damage.h"
#include "core/map/fit.h"
#include "core/map/words.h"
#include "core/rulesets/registry.h"
#include "tests/core/armies.h"
#include "tests/core/maps.h"

#define COMMAND "00000000-0000-7000-8000-00000000000a"
#define STANDS_FOR(at, part) at ",'command':'" COMMAND "','parts':['" part "']"
#define PAIR BLUE(1, infantry, STANDS_FOR("[5,5]", "1")) "," RED(1, infantry, "[5,6]")
#define CORPS                                                                                      \
    "{'commander':{'id':'c','name':'Ney'},'divisions':["                                           \
    "{'id':'1','units':[{'id':'foot','name':'Foot','dice':'12/6'},"                                \
    "{'id':'horse','type':'cavalry','dice':'8/6'}]},{'id':'2','units':[{'id':'guns','dice':'10/"   \
    "4'}]}]}"

/* Blue's, after damage to the first division's two units. */
static Force *force_less(int foot, int horse)
{
    ForceFacts *facts = ARENA_NEW(arena, ForceFacts, 1);
    *facts = (ForceFacts){COMMAND, .name = "Ann", .form = ruleset_find("field-of-battle")->list,
                          .list = mustered("field-of-battle", CORPS, (Muster){0}).sheet,
                          .orders = ARENA_NEW(arena, ForceOrder, 2)};
    if (foot)
        facts->orders[facts->orders_count++] = (ForceOrder){"a", FORCE_DAMAGE, "foot", foot};
    if (horse)
        facts->orders[facts->orders_count++] = (ForceOrder){"b", FORCE_DAMAGE, "horse", horse};
    Force *force = ARENA_NEW(arena, Force, 1);
    *force = force_replay(arena, &(Settings){0}, facts, NULL);
    return force;
}

static void muster(int foot, int horse)
{
    map_muster(world, picture("blue"), force_less(foot, horse));
    map_review_engagements(world);
}

START_TEST(damage_comes_off_a_force_and_no_more_than_it_has)
{
    const Force *force = force_less(2, 9);
    ck_assert_int_eq(force_unit(force, "foot")->strength, 3);
    ck_assert(force_unit(force, "horse")->destroyed);
    ck_assert_uint_eq(force->misfits.count, 1);
    ck_assert_str_eq(force->misfits.items->kind, "damage_too_great");
}

START_TEST(a_formation_has_what_its_parts_have_left)
{
    lay_out("", PAIR "," BLUE(2, brigade_hq, STANDS_FOR("[1,1]", "c")));
    muster(2, 0);
    const MapUnit *units = picture("blue")->units;
    ck_assert_int_eq(units[0].strength, 7);
    ck_assert_int_eq(units[0].full_strength, 9);
    ck_assert_int_eq(units[1].strength, 1);
}

static const char *why_not(const char *parts, const Force *force)
{
    const MapUnit *unit = decoded(
        &map_unit_spec, text_format(arena, BLUE(2, infantry, STANDS_FOR("[1,1]", "%s")), parts));
    return map_why_not_formation(arena, picture("blue"), unit, force);
}

START_TEST(a_part_is_in_one_counter_at_most)
{
    lay_out("", PAIR);
    ck_assert_pstr_eq(why_not("2", force_less(0, 0)), NULL);
    ck_assert_str_eq(why_not("foot", force_less(0, 0)),
                     "Foot is already on the map, in counter 1.");
    ck_assert_str_eq(why_not("3", force_less(0, 0)), "That command's list has no such formation.");
    ck_assert_str_eq(why_not("2", NULL), "A formation needs a command that has submitted a list.");
}

START_TEST(t6_the_destroyed_come_back_only_in_the_same_turn)
{
    lay_out("", PAIR);
    resolve("", "");
    world->engagements->battle = "under way";
    muster(5, 4);
    assert_unit("blue", 1, "gone");
    muster(5, 3);
    assert_unit("blue", 1, "5N 5W engaged");

    muster(5, 4);
    win(0, "red");
    muster(5, 3);
    win(0, "red");
    assert_unit("blue", 1, "5N 4W");

    muster(5, 4);
    resolve("", "");
    muster(5, 3);
    assert_unit("blue", 1, "gone");
    ck_assert_int_eq(picture("blue")->fallen->strength, 1);
}

START_TEST(one_whose_type_has_gone_does_not_come_back)
{
    lay_out("", BLUE(1, infantry, STANDS_FOR("[5,5]", "1")));
    muster(5, 4);
    world->layout = layout_of("'period':'ancient'");
    muster(0, 0);
    resolve("", "");
    assert_unit("blue", 1, "gone");
}

/* The first engagement's forces, as a list. */
static json_t *sheet_for(const char *reader)
{
    static MapCommand anns = {COMMAND, "ann", "Ann"};
    static const MapRoster roster = {
        {{"blue", .commands = &anns, .commands_count = 1}, {"green"}, {"red"}}, 3};
    SheetSources from = {world, &roster, {force_less(2, 0), 1}, ruleset_find("field-of-battle"),
                         144,   reader};
    size_t count;
    const SheetForce *forces = map_battle_sheet(&from, world->engagements, &count);
    const char *all = "";
    for (size_t i = 0; i < count; i++)
        all = text_format(arena, "%s%s%s", all, i ? "," : "",
                          spec_encode(arena, &sheet_force_spec, &forces[i]));
    return parsed(text_format(arena, "[%s]", all));
}

START_TEST(a_sheet_has_both_forces_as_they_now_are)
{
    lay_out("", PAIR);
    resolve("", "");
    muster(2, 0);
    json_t *sheet = sheet_for("red");
    ck_assert_str_eq(at(sheet, "/0/defending"), "true");
    ck_assert_str_eq(at(sheet, "/1/zone/depth"), "18");
    ck_assert_str_eq(at(sheet, "/1/counters/0/player_name"), "'Ann'");
    ck_assert_str_eq(at(sheet, "/1/counters/0/strength"), "7");
    ck_assert_str_eq(at(sheet, "/1/counters/0/parts/1/state"), "'3 of 5 stands, dice 12/6'");

    win(0, "red");
    ck_assert_str_eq(at(sheet_for("blue"), "/1/counters/0/fell_back_to"), "[5,4]");
    ck_assert_str_eq(at(sheet_for("red"), "/1/counters/0/fell_back_to"), "missing");
    ck_assert_str_eq(at(sheet_for("red"), "/1/counters/0/parts"), "[]");
}

START_TEST(t16_an_enemy_learns_only_of_the_guns_that_are_called)
{
    lay_out(
        "",
        PAIR "," RED(2, mortar, "[9,9],'name':'Stokes'") "," RED(3, mortar, "[0,0]") "," RED(
            4, mortar, "[9,9],'target':[1,1]") "," RED(5, mortar,
                                                       "[0,0],'preplanned':true") "," RED(6, mortar,
                                                                                          "[5,6]"));
    resolve("", "");
    ARENA_APPEND(arena, world->engagements->calls, (MapCall){"red", 2, "mortar"});
    ck_assert_str_eq(at(sheet_for("red"), "/1/guns"),
                     "[{'number':2,'type':'mortar','name':'Stokes','called':true},"
                     "{'number':3,'type':'mortar','name':null,'called':false}]");
    ck_assert_str_eq(at(sheet_for("blue"), "/1/guns"),
                     "[{'number':2,'type':'mortar','name':null,'called':true}]");
}

START_TEST(latecomers_and_those_who_fight_see_nothing_of_each_other)
{
    lay_out("", PAIR);
    resolve("", "");
    world->engagements->battle = "under way";
    rule("'units':[" GREEN(1, infantry, "[5,7]") "," BLUE(2, infantry, "[4,6]") "]");
    resolve("", "");
    ck_assert_uint_eq(json_array_size(sheet_for(NULL)), 3);
    ck_assert_uint_eq(json_array_size(sheet_for("red")), 2);
    ck_assert_uint_eq(json_array_size(sheet_for("green")), 1);
    ck_assert_str_eq(at(sheet_for("red"), "/1/counters/1"), "missing");
    ck_assert_str_eq(at(sheet_for("blue"), "/1/counters/1/late"), "true");
}

static MapAllegiance loyalties[] = {
    {"a", COMMAND, "blue"}, {"b", "b", "blue"}, {"g", "g", "green"}, {"r", "r", "red"}};
static const MapAllegiances allegiances = {loyalties, COUNT_OF(loyalties)};

/* Such as "Wab Lr": for each side Win, Draw, Loss or Quit after winning, then its players' letters.
 */
static Report report_of(const char *words)
{
    Report report = {.sides = ARENA_NEW(arena, Side, 4)};
    for (const char *letter = words; *letter; letter += *letter == ' ') {
        Side *side = &report.sides[report.sides_count++];
        *side = (Side){*letter == 'L'   ? RESULT_LOSS
                       : *letter == 'D' ? RESULT_DRAW
                                        : RESULT_WIN,
                       .participants = ARENA_NEW(arena, Participant, 4),
                       .voluntary_retreat = *letter == 'Q'};
        while (*++letter > ' ')
            side->participants[side->participants_count++].player = text_copy(arena, letter, 1);
    }
    return report;
}

static const char *field_left_by(const char *words)
{
    Report report = report_of(words);
    MapSides kept;
    return map_report_fits(world->engagements, &report, allegiances, true, &kept)
               ? map_sides_words(arena, &kept, NULL)
               : "does not fit";
}

START_TEST(a_report_says_who_keeps_the_field)
{
    static const char *const cases[][2] = {
        {"Wab Lr", "blue"},        {"Da Dr", "red"},           {"Qa Lr", ""},
        {"Da Qr", "blue"},         {"Wx La", "red"},           {"Wx Ly", "does not fit"},
        {"Wa Lb", "does not fit"}, {"Wa Lrg", "does not fit"}, {"Wa Lr Lx", "does not fit"},
    };
    lay_out("", PAIR);
    resolve("", "");
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        ck_assert_str_eq(field_left_by(cases[i][0]), cases[i][1]);

    rule("'units':[" GREEN(1, infantry, "[5,7]") "]");
    resolve("", "");
    ck_assert_str_eq(field_left_by("Wag Lr"), "blue and green");
    ck_assert_str_eq(field_left_by("Da Dg Lr"), "");
    ck_assert_str_eq(field_left_by("Wa Lr"), "does not fit");
}

static ptrdiff_t engagement_told_of(const char *words)
{
    Report report = report_of(words);
    const MapEngagement *found =
        map_engagement_reported(world->engagements, world->engagements_count, &report, allegiances);
    return found ? found - world->engagements : -1;
}

START_TEST(a_report_finds_its_players_engagement_or_else_the_oldest)
{
    lay_out("", BLUE(0, infantry, "[20,20]") "," RED(0, infantry, "[20,21]") "," PAIR);
    resolve("", "");
    ck_assert_int_eq(engagement_told_of("Wa Lr"), 1);
    ck_assert_int_eq(engagement_told_of("Wb Lr"), 0);
    ck_assert_int_eq(engagement_told_of("Wx Lr"), -1);
    world->engagements[0].battle = "under way";
    ck_assert_int_eq(engagement_told_of("Wb Lr"), 1);
}

/* The news of these losses to blue's first division, or else the fault. */
static const char *after_losses(const Force *force, Loss first, Loss second)
{
    MapDamage damage = {1, (Loss[]){first, second}, second.unit ? 2 : 1};
    const char *news = NULL;
    const Error *error = map_damage_formation(arena, picture("blue")->units, force, &damage, &news);
    return error ? text_format(arena, "%s %s", error->faults->pointer, error->faults->detail)
                 : news;
}

START_TEST(a_formation_loses_only_what_it_has)
{
    lay_out("", PAIR);
    const Force *whole = force_less(0, 0);
    Loss none = {0}, foot = {"foot", .lost = 5}, horse = {"horse", .destroyed = true};
    ck_assert_str_eq(after_losses(whole, foot, (Loss){"guns", .lost = 1}),
                     "/losses/1 This counter has no such unit.");
    ck_assert_str_eq(after_losses(whole, foot, foot), "/losses/1 This unit is named twice.");
    ck_assert_str_eq(after_losses(force_less(1, 0), foot, none),
                     "/losses/0 That is more than it has left.");
    ck_assert_str_eq(after_losses(force_less(0, 9), horse, none),
                     "/losses/0 This unit is destroyed already.");
    ck_assert_str_eq(after_losses(whole, (Loss){"foot", .honour = "Stood"}, none),
                     "/losses/0 Honours are won in battles.");
    ck_assert_str_eq(after_losses(whole, (Loss){"foot"}, none),
                     "/losses/0 Say how many it lost, or that it is destroyed.");
    ck_assert_str_eq(after_losses(NULL, foot, none),
                     "/losses Say what each unit of this formation lost.");
    ck_assert_str_eq(after_losses(whole, foot, horse),
                     "took losses: Foot lost 5 stands; Unnamed unit is destroyed");
}

START_TEST(each_loss_is_an_order_to_the_force)
{
    Loss losses[] = {{"foot", .lost = 2}, {"horse", .lost = 1, .destroyed = true}};
    MapDamage damage = {1, losses, 2, .reason = "Mines"};
    ForceOrder order = map_damage_order(force_less(0, 0), &damage, 0, "2026-03-14");
    ck_assert(order.kind == FORCE_DAMAGE && order.amount == 2);
    ck_assert_str_eq(text_format(arena, "%s %s %s", order.unit, order.day, order.reason),
                     "foot 2026-03-14 Mines");
    ck_assert_int_eq(map_damage_order(force_less(0, 0), &damage, 1, "2026-03-14").amount, 0);
}

static const char *after_red_loses(int percent)
{
    const char *news = NULL;
    const Error *error = map_damage_counter(world, picture("red"), picture("red")->units,
                                            &(MapDamage){1, .lost = percent}, &news);
    return error ? error->faults->detail : news;
}

static const char *after_undoing(MapUnit *unit)
{
    const char *news = NULL;
    const Error *error = map_undo_damage(world, picture(unit->unit.side), unit, &news);
    return error ? error->faults->detail : news;
}

START_TEST(a_plain_counter_loses_percentages_and_has_them_back_in_the_same_turn)
{
    lay_out("", PAIR);
    ck_assert_str_eq(after_red_loses(0), "Say what percentage this counter lost.");
    ck_assert_str_eq(after_red_loses(30), "took losses: it lost 30%, and has 70% left");
    ck_assert_str_eq(after_red_loses(71), "It has only 70% left.");
    after_red_loses(70);
    assert_unit("red", 1, "gone");

    ck_assert_str_eq(after_undoing(picture("red")->fallen),
                     "has this turn's losses taken back, and is at 100%");
    assert_unit("red", 1, "5N 6W");
    ck_assert_str_eq(after_undoing(picture("red")->units),
                     "No damage to it has been entered in this turn.");
    ck_assert_str_eq(after_undoing(picture("blue")->units),
                     "A formation's damage is undone in its force.");
}

TESTS("map_battles", a_formation_loses_only_what_it_has, each_loss_is_an_order_to_the_force,
      a_plain_counter_loses_percentages_and_has_them_back_in_the_same_turn,
      damage_comes_off_a_force_and_no_more_than_it_has, a_formation_has_what_its_parts_have_left,
      a_part_is_in_one_counter_at_most, t6_the_destroyed_come_back_only_in_the_same_turn,
      one_whose_type_has_gone_does_not_come_back, a_sheet_has_both_forces_as_they_now_are,
      t16_an_enemy_learns_only_of_the_guns_that_are_called,
      latecomers_and_those_who_fight_see_nothing_of_each_other, a_report_says_who_keeps_the_field,
      a_report_finds_its_players_engagement_or_else_the_oldest)
