#include "core/formats/icalendar.h"
#include "core/base/buffer.h"
#include "core/base/text.h"
#include "tests/support/check_main.h"

#include <string.h>

static const char *written(CalendarEvent event)
{
    event.uid = "a@adjutant";
    event.at = "20260314T193000Z";
    return icalendar_write(arena, &(Calendar){"Winter", "20260101T000000Z", &event, 1});
}

START_TEST(an_event_is_written_whole)
{
    const char *text = written((CalendarEvent){
        .sequence = 3, .summary = "Lodi", .url = "http://hall/a,b", .cancelled = true});
    ck_assert(text_starts_with(text, "BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:"));
    ck_assert_str_eq(strstr(text, "BEGIN:VEVENT"),
                     "BEGIN:VEVENT\r\nUID:a@adjutant\r\nSEQUENCE:3\r\nDTSTAMP:20260101T000000Z\r\n"
                     "DTSTART:20260314T193000Z\r\nSUMMARY:Lodi\r\nURL:http://hall/a,b\r\n"
                     "STATUS:CANCELLED\r\nTRANSP:TRANSPARENT\r\nEND:VEVENT\r\nEND:VCALENDAR\r\n");
}

START_TEST(text_stays_text)
{
    const char *text = written((CalendarEvent){.summary = "a,b;c\\d:\"e\"\r\nEND:VEVENT\a\x7F\t."});
    ck_assert_ptr_nonnull(
        strstr(text, "\r\nSUMMARY:a\\,b\\;c\\\\d:\"e\"\\nEND:VEVENT\t.\r\nSTATUS:CONFIRMED"));
}

/* Checks each line on the way. */
static const char *unfolded(const char *text)
{
    Buffer whole = {.arena = arena};
    for (const char *end; (end = strstr(text, "\r\n")); text = end + 2) {
        size_t length = (size_t)(end - text);
        ck_assert_uint_le(length, 75);
        ck_assert(text_is_utf8(text, length));
        bool goes_on = *text == ' ';
        ck_assert_uint_gt(length, goes_on);
        buffer_add_text(&whole, goes_on ? "" : "\n");
        buffer_add(&whole, text + goes_on, length - goes_on);
    }
    ck_assert_str_eq(text, "");
    return buffer_text(&whole);
}

START_TEST(long_lines_fold_between_characters)
{
    const char *const characters[] = {"a", "é", "戦", "🎲"};
    for (size_t kind = 0; kind < COUNT_OF(characters); kind++)
        for (int lead = 0; lead < 4; lead++) {
            const char *summary = text_format(arena, "%.*s", lead, "xxx");
            for (int count = 0; count < 160; count++) {
                summary = text_format(arena, "%s%s", summary, characters[kind]);
                ck_assert_ptr_nonnull(strstr(unfolded(written((CalendarEvent){.summary = summary})),
                                             text_format(arena, "\nSUMMARY:%s\n", summary)));
            }
        }
}

START_TEST(an_empty_calendar_still_has_a_component)
{
    const char *text = unfolded(icalendar_write(arena, &(Calendar){.name = "Winter"}));
    ck_assert_ptr_nonnull(strstr(text, "\nEND:VTIMEZONE\nEND:VCALENDAR"));
}

TESTS("icalendar", an_event_is_written_whole, text_stays_text, long_lines_fold_between_characters,
      an_empty_calendar_still_has_a_component)
