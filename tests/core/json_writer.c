#include "core/base/json_reader.h"
#include "tests/core/shorthand.h"

#include <string.h>

static const char *number_written(double number)
{
    JsonWriter json = jw_start(arena);
    jw_number(&json, NULL, number);
    return jw_finish(&json);
}

START_TEST(puts_commas_only_between_values)
{
    JsonWriter json = jw_start(arena);
    jw_object(&json, NULL);
    jw_array(&json, "a");
    jw_object(&json, NULL);
    jw_end_object(&json);
    jw_array(&json, NULL);
    jw_end_array(&json);
    jw_bool(&json, NULL, false);
    jw_end_array(&json);
    jw_text(&json, "b", NULL);
    jw_raw(&json, "c", "[1]");
    jw_end_object(&json);
    ck_assert_str_eq(jw_finish(&json), quoted("{'a':[{},[],false],'b':null,'c':[1]}"));
}

START_TEST(escapes_keys_and_text_onto_one_line)
{
    JsonWriter json = jw_start(arena);
    jw_text(&json, "\"", "\\\n\t\x1fŻ🎲");
    ck_assert_str_eq(jw_finish(&json), quoted("'\\'':'\\\\\\n\\u0009\\u001fŻ🎲'"));
}

START_TEST(every_ascii_character_reads_back)
{
    char text[128] = "";
    for (size_t i = 1; i < sizeof text; i++)
        text[i - 1] = (char)i;
    JsonWriter json = jw_start(arena);
    jw_text(&json, NULL, text);
    json_t *tree;
    ck_assert_ptr_null(json_read(arena, jw_finish(&json), json.out.length, &tree));
    ck_assert_str_eq(json_string_value(tree), text);
}

START_TEST(writes_numbers_as_they_were_typed)
{
    ck_assert_str_eq(number_written(0.1), "0.1");
    ck_assert_str_eq(number_written(3), "3");
    ck_assert_str_eq(number_written(-999999999.25), "-999999999.25");
    ck_assert_str_eq(number_written(4294967297), "4294967297");
}

START_TEST(continues_an_object_that_was_ended)
{
    JsonWriter json = jw_reopen(arena, quoted("{'a':{'b':'}'}}"));
    jw_bool(&json, "c", true);
    jw_end_object(&json);
    ck_assert_str_eq(jw_finish(&json), quoted("{'a':{'b':'}'},'c':true}"));
}

START_TEST(writes_a_tree_with_its_keys_in_order)
{
    const char *text = quoted("{'z':[1,0.1,null,true,'x'],'a':{}}");
    json_t *tree;
    ck_assert_ptr_null(json_read(arena, text, strlen(text), &tree));
    JsonWriter json = jw_start(arena);
    jw_tree(&json, NULL, tree);
    ck_assert_str_eq(jw_finish(&json), text);
}

TESTS("json writer", puts_commas_only_between_values, escapes_keys_and_text_onto_one_line,
      every_ascii_character_reads_back, writes_numbers_as_they_were_typed,
      continues_an_object_that_was_ended, writes_a_tree_with_its_keys_in_order)
