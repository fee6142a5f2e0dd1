#include "tests/core/rosters.h"

#include <string.h>

static const char xml[] =
    "<?xml version='1.0' encoding='UTF-8'?>\n"
    "<roster name='Fen Levy' gameSystemName='Marsh Wars' xmlns='urn:roster'>\n"
    "<costs><cost name=' pts' value='100.5'/><cost name='CP' value='-1.0'/></costs>\n"
    "<costLimits><costLimit name=' pts' value='500'/><costLimit name='CP' value='-1'/></costLimits>"
    "<forces><force name='Host' catalogueName='Fens'>\n"
    " <categories><category name='Slot'/></categories>\n"
    " <forces><force name='Ambush'><costs><cost name='CP' value='-1'/></costs></force></forces>\n"
    " <selections><selection name='Spears' customName='Eels' type='unit' number='1'>\n"
    "  <customNotes>Green\nshields</customNotes>\n"
    "  <rules><rule name='Wade'><description>No\npenalty.</description></rule></rules>\n"
    "  <categories><category name='Foot' primary='false'/><category name='Core' primary='true'/>"
    "  </categories>\n"
    "  <selections><selection name='Spearman' type='model' number='10'>\n"
    "   <rules><rule name='Wade'><description>No\npenalty.</description></rule></rules>\n"
    "   <profiles><profile name='Spearman' typeName='Model'><characteristics>\n"
    "    <characteristic name='M'>4</characteristic><characteristic name='Sv'/>\n"
    "   </characteristics></profile></profiles>\n"
    "   <costs><cost name=' pts' value='100.5'/><cost name='CP' value='0.0'/></costs>\n"
    "  </selection></selections>\n"
    " </selection></selections>\n"
    "</force></forces></roster>\n";

static const char json[] =
    "{'roster':{'costs':[{'name':' pts','value':100.5},{'name':'CP','value':'-1'}],"
    "'costLimits':[{'name':'pts','value':500},{'name':'CP','value':0}],"
    "'forces':[{'forces':[{'name':'Ambush','costs':[{'name':'CP','value':-1}]}],"
    "'selections':[{'rules':[{'name':'Wade','description':'No\\r\\npenalty.'}],"
    "'categories':[{'name':'Foot','primary':false},{'name':'Core','primary':true}],"
    "'selections':[{'rules':[{'name':'Wade','description':'No\\npenalty.'}],"
    "'profiles':[{'characteristics':[{'$text':4,'name':'M'},{'name':'Sv'}],"
    "'name':'Spearman','typeName':'Model'}],'costs':[{'name':'pts','value':100.5}],"
    "'name':'Spearman','type':'model','number':10}],"
    "'name':'Spears','customName':'Eels','customNotes':'Green\\nshields','type':'unit'}],"
    "'name':'Host','catalogueName':'Fens'}],"
    "'name':'First thought','name':'Fen Levy','gameSystemName':'Marsh Wars'}}";

static const char list[] =
    "{'game':'Marsh Wars','stated_costs':[{'name':'pts','value':100.5},{'name':'CP','value':-1}],"
    "'cost_limits':[{'name':'pts','value':500}],"
    "'forces':[{'name':'Host','catalogue':'Fens','selections':["
    "{'name':'Eels','notes':'Green\\nshields','entry_name':'Spears','rules':[0],'kind':'unit',"
    "'category':'Core','keywords':['Foot'],'selections':["
    "{'name':'Spearman','costs':[{'name':'pts','value':100.5}],'profiles':[0],'rules':[0],"
    "'kind':'model','count':10}]}],"
    "'forces':[{'name':'Ambush','costs':[{'name':'CP','value':-1}]}]}],"
    "'profiles':[{'name':'Spearman','type':'Model','characteristics':["
    "{'name':'M','text':'4'},{'name':'Sv'}]}],"
    "'rules':[{'name':'Wade','text':'No\\npenalty.'}]}";

static void assert_fen_levy(Bytes file)
{
    RosterFile roster = imported(file);
    ck_assert_str_eq(roster.name, "Fen Levy");
    ck_assert_str_eq(roster.list, quoted(list));
    ck_assert_uint_eq(roster.warnings_count, 0);
}

START_TEST(xml_and_its_json_twin_give_one_list)
{
    assert_fen_levy(bytes_of(xml));
    assert_fen_levy(bytes_of(quoted(json)));
}

static Bytes with_crlf_in_utf16(const char *ascii)
{
    Buffer wide = {.arena = arena};
    buffer_add_text(&wide, "\xFF\xFE");
    for (; *ascii; ascii++) {
        if (*ascii == '\n')
            buffer_add(&wide, "\r", 2);
        buffer_add(&wide, (char[]){*ascii, 0}, 2);
    }
    return (Bytes){wide.bytes, wide.length};
}

START_TEST(a_mark_utf16_and_crlf_make_no_difference)
{
    assert_fen_levy(bytes_of(text_format(arena, "\uFEFF%s", xml)));
    assert_fen_levy(with_crlf_in_utf16(xml));
    assert_fen_levy(with_crlf_in_utf16(quoted(json)));
}

START_TEST(finds_the_roster_in_any_zip)
{
    Bytes rosz = ZIPPED({"Fen Levy.ros", bytes_of(xml)});
    assert_fen_levy(rosz);
    assert_fen_levy(ZIPPED({"levy", bytes_of(quoted(json))}));
    assert_fen_levy(ZIPPED({"read me.txt", bytes_of("Hello")}, {"Fen Levy.rosz", rosz}));
    assert_fen_levy(ZIPPED({"__MACOSX/lists/._levy.ros", bytes_of("\x05\x16")},
                           {"lists/Fens.cat", bytes_of("<catalogue/>")},
                           {"lists/levy.ROS", bytes_of(xml)}));
}

START_TEST(says_which_of_several_rosters_it_took)
{
    RosterFile roster = imported(ZIPPED({"a.ros", bytes_of(xml)}, {"b.ros", roster_of("")}));
    ck_assert_str_eq(roster.name, "Fen Levy");
    ck_assert_str_eq(roster.warnings[0], "The archive holds 2 rosters. Only “a.ros” was imported.");
}

START_TEST(reads_the_first_battlescribes_form)
{
    RosterFile roster = imported(bytes_of(
        "<roster points='30.0' pointsLimit='50.0'><forces>"
        "<force forceTypeName='Band' catalogueName='Fens'><categories><category name='Heroes'>"
        "<selections><selection name='Chief' points='30.0'><profiles>"
        "<profile name='Chief' profileTypeName='Model'><characteristics>"
        "<characteristic name='M' value='5'/></characteristics></profile></profiles></selection>"
        "</selections></category></categories></force></forces></roster>"));
    ck_assert_str_eq(roster.name, "Fens");
    ck_assert_str_eq(
        roster.list,
        quoted("{'stated_costs':[{'name':'pts','value':30}],"
               "'cost_limits':[{'name':'pts','value':50}],"
               "'forces':[{'name':'Band','catalogue':'Fens','selections':[{'name':'Chief',"
               "'costs':[{'name':'pts','value':30}],'profiles':[0],'category':'Heroes'}]}],"
               "'profiles':[{'name':'Chief','type':'Model',"
               "'characteristics':[{'name':'M','text':'5'}]}]}"));
}

START_TEST(gives_both_figures_where_the_total_differs)
{
    RosterFile roster = imported(
        bytes_of("<roster><costs><cost name='pts' value='280'/></costs><forces><force><costs>"
                 "<cost name='pts' value='500'/></costs></force></forces></roster>"));
    ck_assert_str_eq(roster.name, "Imported army");
    ck_assert_uint_eq(roster.warnings_count, 1);
    ck_assert_ptr_nonnull(strstr(roster.warnings[0], "280 pts, but its selections add up to 500"));
}

START_TEST(rules_of_one_name_that_differ_are_both_kept)
{
    const RosterList *read = list_of(imported(
        roster_of("<selection><rules><rule name='Wade' description='Slowly, and far.'/>"
                  "<rule name='Wade' description='Fast.'/></rules><profile name='Wade'/>"
                  "<rule name='Wade'/><rule name='Wade' description='Fast.'/></selection>")));
    ck_assert_uint_eq(read->rules_count, 3);
    ck_assert_uint_eq(read->profiles_count, 1);
    ck_assert_int_eq(read->forces[0].selections[0].rules[3], 1);
}

START_TEST(the_order_of_a_selections_members_makes_no_difference)
{
    const char *own = "<rule name='Wade'/><profile name='Spears'/>";
    const char *option =
        "<selection type='Model '><rule name='Hide'/><profile name='Net'/></selection>";
    RosterFile first =
        imported(roster_of(text_format(arena, "<selection>%s%s</selection>", own, option)));
    RosterFile last =
        imported(roster_of(text_format(arena, "<selection>%s%s</selection>", option, own)));
    ck_assert_str_eq(last.list, first.list);
    ck_assert_str_eq(list_of(last)->rules[0].name, "Wade");
    ck_assert_int_eq(list_of(last)->forces[0].selections[0].selections[0].kind, KIND_MODEL);
}

START_TEST(passes_over_what_it_does_not_know)
{
    RosterFile roster = imported(roster_of(
        "<selection name='Bows'><modifiers><selection/><cost name='pts' value='9'/></modifiers>"
        "<force/><roster name='Inner'/></selection>"));
    ck_assert_str_eq(roster.name, "Muster");
    ck_assert_str_eq(roster.list,
                     quoted("{'forces':[{'name':'Host','selections':[{'name':'Bows'}]}]}"));
}

START_TEST(mends_spacing_and_control_characters_quietly)
{
    RosterFile roster =
        imported(bytes_of("{\"forces\":[],\"name\":\" A\\u0000\\t\x01 B\\u007f \"}"));
    ck_assert_str_eq(roster.name, "A B");
    ck_assert_uint_eq(roster.warnings_count, 0);
}

START_TEST(cuts_what_is_too_long_between_characters_and_says_so)
{
    RosterFile whole =
        imported(bytes_of(text_format(arena, "<roster name='%s'/>", repeated("🎲", 200))));
    ck_assert_uint_eq(whole.warnings_count, 0);
    RosterFile cut =
        imported(bytes_of(text_format(arena, "<roster name='%s'/>", repeated("🎲", 201))));
    ck_assert_str_eq(cut.name, text_format(arena, "%s…", repeated("🎲", 199)));
    ck_assert_uint_eq(cut.warnings_count, 1);
}

START_TEST(leaves_out_a_cost_that_is_no_number_and_says_so)
{
    const char *const values[] = {"many", "NaN", "1e99", "1,500", "12 pts"};
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        RosterFile roster = imported(roster_of(text_format(
            arena, "<selection><cost value='%s'/><cost value='2,5'/></selection>", values[i])));
        const RosterNode *unit = &list_of(roster)->forces[0].selections[0];
        ck_assert_uint_eq(roster.warnings_count, 1);
        ck_assert_uint_eq(unit->costs_count, 1);
        ck_assert_double_eq(unit->costs[0].value.value, 2.5);
    }
}

START_TEST(leaves_out_items_past_a_limit_and_says_so)
{
    const char *const crowds[] = {
        repeated("<category name='Foot'/>", MOST_ROSTER_KEYWORDS + 1),
        repeated("<cost value='1'/>", MOST_COST_TYPES + 1),
        text_format(arena, "<profile>%s</profile>",
                    repeated("<characteristic/>", MOST_CHARACTERISTICS + 1)),
    };
    for (size_t i = 0; i < COUNT_OF(crowds); i++) {
        Bytes file = roster_of(text_format(arena, "<selection>%s</selection>", crowds[i]));
        ck_assert_uint_eq(imported(file).warnings_count, 1);
    }
}

START_TEST(any_damage_gives_a_refusal_or_a_list_that_decodes)
{
    static const char noise[] = "<>/'\"&{}[],:\\0-e \n\x01\xC3\xFF";
    int taken = 0;
    for (int round = 0; round < 2000; round++) {
        const char *original = round % 2 ? xml : quoted(json);
        int length = (int)strlen(original);
        char *file = text_copy(arena, original, (size_t)length);
        file[seeded_between(0, length - 1)] = noise[seeded_between(0, sizeof noise - 1)];
        RosterFile roster;
        if (!roster_read(arena, file, (size_t)length, &roster))
            taken += list_of(roster) != NULL;
    }
    ck_assert_int_gt(taken, 200);
}

TESTS("roster_read", xml_and_its_json_twin_give_one_list, a_mark_utf16_and_crlf_make_no_difference,
      finds_the_roster_in_any_zip, says_which_of_several_rosters_it_took,
      reads_the_first_battlescribes_form, gives_both_figures_where_the_total_differs,
      rules_of_one_name_that_differ_are_both_kept,
      the_order_of_a_selections_members_makes_no_difference, passes_over_what_it_does_not_know,
      mends_spacing_and_control_characters_quietly,
      cuts_what_is_too_long_between_characters_and_says_so,
      leaves_out_a_cost_that_is_no_number_and_says_so, leaves_out_items_past_a_limit_and_says_so,
      any_damage_gives_a_refusal_or_a_list_that_decodes)
