/* The small readers. The first line picks one: "image", "story", "text", or else it is a name to
 * take out of the rest. */
#include "core/base/json_reader.h"
#include "core/battle/story.h"
#include "core/formats/csv_writer.h"
#include "core/formats/icalendar.h"
#include "core/formats/image.h"
#include "core/formats/spreadsheet.h"
#include "core/people/quotes.h"
#include "core/people/redaction.h"
#include "tests/fuzz/inputs.h"
#include "tests/fuzz/properties.h"
#include "tests/fuzz/target.h"

#include <string.h>

enum { LONGEST_CALENDAR_LINE = 75 };

static void try_image(Bytes file)
{
    Image image, again;
    const Error *error = image_strip(arena, file.bytes, file.length, &image);
    if (error) {
        assert_explained(error);
        return;
    }
    ck_assert(image.width >= 1 && image.width <= LONGEST_IMAGE_SIDE);
    ck_assert(image.height >= 1 && image.height <= LONGEST_IMAGE_SIDE);
    ck_assert_uint_le(image.length, file.length);
    ck_assert_ptr_null(image_strip(arena, image.bytes, image.length, &again));
    ck_assert(again.length == image.length && !memcmp(again.bytes, image.bytes, image.length));
}

static bool is_harmless_link(const char *tag)
{
    static const char start[] = "a rel=\"nofollow noopener\" href=\"";
    if (!text_starts_with(tag, start))
        return false;
    const char *address = tag + strlen(start);
    size_t length = strcspn(address, ":/?#\"");
    const char *scheme = text_key(arena, text_copy(arena, address, length));
    return address[length] != ':' ||
           text_index(scheme, (const char *[]){"http", "https", "mailto", NULL}) >= 0;
}

static void try_story(const char *story)
{
    static const char *const harmless[] = {"p",  "em", "strong", "code", "pre", "blockquote",
                                           "ul", "ol", "li",     "br",   "hr",  "h3",
                                           "h4", "h5", "h6",     "/a",   NULL};
    const char *html = story_html(arena, story);
    ck_assert(text_is_utf8(html, strlen(html)));
    for (const char *tag = html; (tag = strchr(tag, '<'));) {
        tag++;
        tag += *tag == '/' && tag[1] != 'a';
        const char *name = text_copy(arena, tag, strcspn(tag, " >"));
        ck_assert_msg(text_index(name, harmless) >= 0 || is_harmless_link(tag), "%s", html);
    }
}

static void assert_stays_json(const char *text)
{
    JsonWriter json = jw_start(arena);
    jw_object(&json, NULL);
    jw_text(&json, "text", text);
    jw_end_object(&json);
    ck_assert_str_eq(json_text_at(parsed(jw_finish(&json)), "text"), text);
}

static void assert_stays_one_cell(const char *text)
{
    CsvWriter csv = csv_start(arena);
    for (int row = 0; row < 2; row++) {
        csv_text(&csv, "name");
        csv_text(&csv, row ? text : "notes");
        csv_text(&csv, "end");
        csv_end_row(&csv);
    }
    Spreadsheet read;
    if (spreadsheet_read(arena, csv.out.bytes, csv.out.length, &read))
        return; /* control characters can make it pass for a binary file */
    ck_assert_uint_eq(read.worksheets->rows_count, 2);
    ck_assert_str_eq(row_cell(&read.worksheets->rows[1], 2).text, "end");
}

static void assert_stays_one_property(const char *text)
{
    static const char instant[] = "20260314T193000Z";
    CalendarEvent event = {"1", 0, instant, text, text};
    const char *line = icalendar_write(arena, &(Calendar){text, instant, &event, 1});
    int components = 0;
    for (size_t length; *line; line += length + 2) {
        length = strcspn(line, "\r\n");
        ck_assert(length <= LONGEST_CALENDAR_LINE && text_starts_with(line + length, "\r\n"));
        ck_assert(text_is_utf8(line, length));
        components += text_starts_with(line, "BEGIN:");
    }
    ck_assert_int_eq(components, 2);
}

static void try_text(const char *text)
{
    const char *folded[] = {text_key(arena, text), text_words(arena, text),
                            text_cut(arena, text, 7)};
    for (size_t i = 0; i < COUNT_OF(folded); i++)
        ck_assert(text_is_utf8(folded[i], strlen(folded[i])));
    ck_assert_str_eq(text_key(arena, text_trim(arena, text)), folded[0]);
    ck_assert(text_length(folded[2]) <= 7 && text_starts_with(text, folded[2]));
    assert_stays_json(text);
    assert_stays_one_cell(text);
    assert_stays_one_property(text);
}

static void try_name(const char *name, const char *text)
{
    const RedactionRules rules = {{&(Spelling){name, .since = {true, 10}}, 1},
                                  {(const char *[]){"Bob Stone", "Ann Lee"}, 2},
                                  {(const char *[]){"French"}, 1},
                                  "Former player"};
    Redaction *redaction = redaction_new(arena, &rules);
    json_t *tree;
    bool is_json = !json_read(arena, text, strlen(text), &tree) && json_is_object(tree);
    if (strlen(text) % 2)
        redaction_learn(redaction, (Writing){text, is_json, {true, 5}});
    Quotes quotes = {&(Quote){name, "X"}, 1};
    const char *changed[] = {redact(redaction, (Writing){text, is_json}),
                             redact(redaction, (Writing){text, is_json, .room = strlen(text)}),
                             is_json ? requote_document(arena, quotes, text)
                                     : requote(arena, quotes, text)};
    for (size_t i = 0; i < COUNT_OF(changed); i++) {
        if (!changed[i])
            continue;
        assert_readable(changed[i]);
        ck_assert(!is_json || json_object_size(parsed(changed[i])) == json_object_size(tree));
    }
}

static void try(Bytes input)
{
    const char *reader = as_text(take_until(&input, '\n'));
    if (text_equal(reader, "image"))
        try_image(input);
    else if (text_equal(reader, "story"))
        try_story(as_text(input));
    else if (text_equal(reader, "text"))
        try_text(as_text(input));
    else if (*text_key(arena, reader))
        try_name(reader, as_text(input));
}

static void sow(void)
{
    static const char jpeg[] = "image\n\xFF\xD8\xFF\xE0\0\x10JFIF\0\1\1\0\0\1\0\1\0\0\xFF\xFE\0\3x"
                               "\xFF\xDB\0\3q\xFF\xC0\0\x0B\x08\0\2\0\2\1\1\x11\0"
                               "\xFF\xDA\0\3sx\xFF\0\xFF\xD0y\xFF\xD9";
    static const char png[] =
        "image\n\x89PNG\r\n\x1A\n\0\0\0\x0DIHDR\0\0\0\2\0\0\0\2\x08\2\0\0\0sum."
        "\0\0\0\1tEXtxsum.\0\0\0\1IDATxsum.\0\0\0\0IENDsum.";
    static const char story[] =
        "story\n# Dawn\n> *The* **pikes** <b>held</b>\n\n1. [Map](https://a.test/ \"t\")\n"
        "- ![Ford](/f.png) <mailto:a@a.test> `x`\n\n```c\ncode\n```\n[a]: javascript:go()\n[a]";
    seed((Bytes){jpeg, sizeof jpeg - 1});
    seed((Bytes){png, sizeof png - 1});
    SEEDS(story, "text\n=Émile,  \"Łódź\";\r\nBEGIN:VEVENT\\ 田中\u200b ﬁ",
          "Zeb Hill\nZEB  hill's guns beat Bob Stone on the hill. Hill held.",
          "Bob\n{\"name\":\"Bob\",\"result\":\"Bob\",\"units\":[{\"notes\":\"Bob\\nStone\"}]}",
          "田中\n今日は田中が勝った");
}

const Target texts_target = {"texts", USUAL_MEMORY, try, sow};
