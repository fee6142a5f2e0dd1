#include "core/battle/story.h"
#include "core/base/text.h"
#include "tests/core/shorthand.h"

#include <string.h>

#define LINK(url, words) "<a rel=\"nofollow noopener\" href=\"" url "\">" words "</a>"
#define assert_html(story, html) ck_assert_str_eq(story_html(arena, story), html)

START_TEST(keeps_emphasis_and_single_line_breaks)
{
    assert_html("The *pikes*\nheld.", "<p>The <em>pikes</em><br />\nheld.</p>\n");
    assert_html("", "");
}

START_TEST(puts_headings_below_the_pages_own)
{
    assert_html("# Dawn\n###### Dusk", "<h3>Dawn</h3>\n<h6>Dusk</h6>\n");
}

START_TEST(shows_tags_as_text)
{
    assert_html("<script>go()</script>", "<p>&lt;script&gt;go()&lt;/script&gt;\n</p>\n");
    assert_html("A <a href=x>trap", "<p>A &lt;a href=x&gt;trap</p>\n");
}

START_TEST(links_only_to_pages_and_mail)
{
    assert_html("[Map](https://a.test/\"x)", "<p>" LINK("https://a.test/%22x", "Map") "</p>\n");
    assert_html("[a](JavaScript:go()) [b](java&#115;cript:go()) [c](data:image/png,x) <vbscript:d>",
                "<p>a b c vbscript:d</p>\n");
}

START_TEST(turns_images_into_links)
{
    assert_html("![Ford](/f.png)", "<p>" LINK("/f.png", "Ford") "</p>\n");
    assert_html("![](/f.png)", "<p>" LINK("/f.png", "/f.png") "</p>\n");
    assert_html("[![Ford](/f.png)](/album)", "<p>" LINK("/album", "Ford") "</p>\n");
}

START_TEST(gives_deep_nesting_as_typed)
{
    const char *quotes = repeated(">", 5000);
    assert_html(text_format(arena, "%s<b>&", quotes),
                text_format(arena, "<pre>%s&lt;b>&amp;</pre>\n", quotes));
}

START_TEST(does_not_multiply_a_long_address)
{
    const char *story =
        text_format(arena, "[a]: /%s\n\n%s", repeated("x", 5000), repeated("[a] ", 1200));
    ck_assert_uint_lt(strlen(story_html(arena, story)), 300000);
}

TESTS("story", keeps_emphasis_and_single_line_breaks, puts_headings_below_the_pages_own,
      shows_tags_as_text, links_only_to_pages_and_mail, turns_images_into_links,
      gives_deep_nesting_as_typed, does_not_multiply_a_long_address)
