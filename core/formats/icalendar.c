#include "core/formats/icalendar.h"

#include "core/base/buffer.h"
#include "core/base/text.h"

#include <string.h>

enum { LONGEST_LINE = 75 };

static bool continues_character(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

/* Section 3.1: a long line goes on after a break and a space, but never within a character. */
static void add_line(Buffer *out, const char *name, const char *value)
{
    const char *rest = text_format(out->arena, "%s:%s", name, value);
    size_t length = strlen(rest);
    for (size_t room = LONGEST_LINE; length > room; room = LONGEST_LINE - 1) {
        while (continues_character(rest[room]))
            room--;
        buffer_add(out, rest, room);
        buffer_add_text(out, "\r\n ");
        rest += room;
        length -= room;
    }
    buffer_add(out, rest, length);
    buffer_add_text(out, "\r\n");
}

/* Section 3.3.11. It has no way to write a control character other than a tab or a new line. */
static void add_text(Buffer *out, const char *name, const char *text)
{
    Buffer escaped = {.arena = out->arena};
    for (const char *at = text_disarmed(out->arena, text); *at; at++) {
        if (strchr("\\;,", *at))
            buffer_add_char(&escaped, '\\');
        if (*at == '\n')
            buffer_add_text(&escaped, "\\n");
        else
            buffer_add_char(&escaped, *at);
    }
    add_line(out, name, buffer_text(&escaped));
}

static void add_event(Buffer *out, const CalendarEvent *event, const char *written_at)
{
    add_line(out, "BEGIN", "VEVENT");
    add_text(out, "UID", event->uid);
    add_line(out, "SEQUENCE", text_format(out->arena, "%d", event->sequence));
    add_line(out, "DTSTAMP", written_at);
    add_line(out, "DTSTART", event->at);
    add_text(out, "SUMMARY", event->summary);
    if (event->description)
        add_text(out, "DESCRIPTION", event->description);
    if (event->url)
        add_line(out, "URL", event->url);
    add_line(out, "STATUS", event->cancelled ? "CANCELLED" : "CONFIRMED");
    add_line(out, "TRANSP", "TRANSPARENT");
    add_line(out, "END", "VEVENT");
}

/* Section 3.6: a calendar must hold a component, so one with no events holds a time zone. */
static void add_utc(Buffer *out)
{
    buffer_add_text(out, "BEGIN:VTIMEZONE\r\nTZID:UTC\r\nBEGIN:STANDARD\r\n"
                         "DTSTART:19700101T000000\r\nTZOFFSETFROM:+0000\r\nTZOFFSETTO:+0000\r\n"
                         "END:STANDARD\r\nEND:VTIMEZONE\r\n");
}

const char *icalendar_write(Arena *arena, const Calendar *calendar)
{
    Buffer out = {.arena = arena};
    add_line(&out, "BEGIN", "VCALENDAR");
    add_line(&out, "VERSION", "2.0");
    add_line(&out, "PRODID", "-//Adjutant//Fixtures//EN");
    add_line(&out, "METHOD", "PUBLISH");
    /* RFC 7986's names, then those that most apps read. */
    add_text(&out, "NAME", calendar->name);
    add_line(&out, "REFRESH-INTERVAL;VALUE=DURATION", "PT6H");
    add_text(&out, "X-WR-CALNAME", calendar->name);
    add_line(&out, "X-PUBLISHED-TTL", "PT6H");
    for (size_t i = 0; i < calendar->events_count; i++)
        add_event(&out, &calendar->events[i], calendar->written_at);
    if (!calendar->events_count)
        add_utc(&out);
    add_line(&out, "END", "VCALENDAR");
    return buffer_text(&out);
}
