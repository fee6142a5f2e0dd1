#include "core/formats/army_text.h"
#include "tests/core/armies.h"

#include <string.h>

static const char *written(void (*write)(Buffer *, const JudgedArmy *), JudgedArmy judged)
{
    Buffer out = {.arena = arena};
    write(&out, &judged);
    return buffer_text(&out);
}

static JudgedArmy column(void)
{
    const Catalogue *catalogue = catalogue_of(
        "macduff",
        "'entries':[{'name':'Lancers','points':48,'profile':{'arm':'cavalry','figures':8},"
        "'options':[{'name':'Pennons','points':3}]}]");
    return mustered(
        "macduff",
        "{'faction':'Crown','points_limit':50,'notes':'For Friday','formations':[{'name':'Van',"
        "'units':[{'entry':'lancers','name':'17th','options':['Pennons'],'notes':'Unpainted'}]}]}",
        (Muster){catalogue});
}

START_TEST(text_holds_the_whole_army)
{
    ck_assert_str_eq(written(army_write_text, column()),
                     "Host\n"
                     "Not legal: 1 fault · 51 of 50 points · MacDuff · Crown\n"
                     "Catalogue: Watch, version 1\n"
                     "1 card in the deck\n"
                     "Notes: For Friday\n"
                     "\n"
                     "Van (51)\n"
                     "- 17th, Lancers (51): cavalry, 8 figures; Shaken at 4 figures. With Pennons. "
                     "Note: Unpainted\n"
                     "\n"
                     "To look at\n"
                     "- Fault: The army is 1 point over its limit of 50.\n");
}

START_TEST(markdown_holds_the_same_with_its_marks)
{
    ck_assert_str_eq(written(army_write_markdown, column()),
                     "# Host\n"
                     "**Not legal: 1 fault** · 51 of 50 points · MacDuff · Crown  \n"
                     "Catalogue: Watch, version 1  \n"
                     "1 card in the deck  \n"
                     "Notes: For Friday\n"
                     "\n"
                     "**Van** (51)\n"
                     "- 17th, Lancers (51): cavalry, 8 figures; Shaken at 4 figures. With Pennons. "
                     "Note: Unpainted\n"
                     "\n"
                     "**To look at**\n"
                     "- Fault: The army is 1 point over its limit of 50.\n");
}

START_TEST(the_verdict_is_given_even_when_there_is_no_fault)
{
    JudgedArmy legal = mustered(
        "tcs", "{'brigades':[{'battalions':[{'units':[{'type':'scout'}]}]}]}", (Muster){0});
    ck_assert(text_starts_with(written(army_write_text, legal), "Host\nLegal · 0 points"));
    ck_assert(text_starts_with(written(army_write_markdown, plain_army("{'points':1}")),
                               "# Host\n**Legality not checked** · 1 point\n"));
}

static const char *line_of(void (*write)(Buffer *, const JudgedArmy *), const char *unit)
{
    return strstr(written(write, plain_army(unit)), "\n- ") + 1;
}

START_TEST(a_name_is_never_markup)
{
    static const char *const names[][2] = {
        {"*a* _b_ `c` ~d~", "\\*a\\* \\_b\\_ \\`c\\` \\~d\\~"},
        {"![x](y) <b>&amp;|", "!\\[x\\](y) \\<b\\>\\&amp;\\|"},
        {"# Big", "\\# Big"},
        {"- Dash", "\\- Dash"},
        {"+ Plus", "\\+ Plus"},
        {"1. Foot", "1\\. Foot"},
        {"12) Foot", "12\\) Foot"},
        {"     Code", "Code"},
        {"95", "95"},
    };
    for (size_t i = 0; i < COUNT_OF(names); i++)
        ck_assert_str_eq(
            line_of(army_write_markdown, text_format(arena, "{'name':'%s'}", names[i][0])),
            text_format(arena, "- %s (0)\n", names[i][1]));
}

START_TEST(a_note_cannot_start_a_line)
{
    const char *unit = "{'name':'A','notes':'x\\r\\n===\\n\\n    code\\n- Fault'}";
    const char *line = "- A (0). Note: x ===      code - Fault\n";
    ck_assert_str_eq(line_of(army_write_markdown, unit), line);
    ck_assert_str_eq(line_of(army_write_text, unit), line);
}

START_TEST(plain_text_escapes_nothing)
{
    ck_assert_str_eq(line_of(army_write_text, "{'name':'1. *A*'}"), "- 1. *A* (0)\n");
}

TESTS("army text", text_holds_the_whole_army, markdown_holds_the_same_with_its_marks,
      the_verdict_is_given_even_when_there_is_no_fault, a_name_is_never_markup,
      a_note_cannot_start_a_line, plain_text_escapes_nothing)
