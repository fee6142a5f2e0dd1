#include "core/formats/xml.h"
#include "core/base/buffer.h"
#include "tests/core/zipped.h"
#include "tests/support/check_main.h"

static const Error *note_open(void *events, const char *name, const char **attributes)
{
    static const Error stop = ERROR_OF(ERROR_INVALID, "stopped", "Stopped.");
    const char *id = xml_attribute(attributes, "id");
    buffer_add_text(events, text_format(arena, "%s%s%s(", name, id ? "#" : "", id ? id : ""));
    return text_equal(name, "stop") ? &stop : NULL;
}

static const Error *note_close(void *events, const char *name, const char *text)
{
    buffer_add_text(events, text_format(arena, "%s)%s ", text, name));
    return NULL;
}

/* The events in short, and then the code of any refusal. */
static const char *events_of(const char *xml)
{
    Buffer events = {.arena = arena};
    const Error *error =
        xml_read(arena, bytes_of(xml), &(XmlHandlers){note_open, note_close}, &events);
    buffer_add_text(&events, error ? error->code : "");
    return buffer_text(&events);
}

START_TEST(gives_names_without_prefixes_and_text_whole)
{
    ck_assert_str_eq(events_of("<x:a r:id='1'> <b>P &amp; <![CDATA[<Q>]]>\r\n</b><c/></x:a>"),
                     "a#1(b(P & <Q>\n)b c()c )a ");
}

START_TEST(reads_utf8_whatever_is_declared)
{
    ck_assert_str_eq(events_of("\n<?xml version='1.0' encoding='UTF-16'?><a>Ż</a>"), "a(Ż)a ");
}

START_TEST(reads_control_characters_as_spaces)
{
    ck_assert_str_eq(events_of("<a>1\x0B-&#x1B;-&#0;-&#10;&#65;</a>"), "a(1 - - -\nA)a ");
}

START_TEST(stops_at_a_handlers_error)
{
    ck_assert_str_eq(events_of("<a><stop/><b/></a>"), "a(stop(stopped");
}

START_TEST(refuses_entities_and_bad_syntax)
{
    ck_assert_str_eq(events_of("<!DOCTYPE a [<!ENTITY e 'x'>]><a>&e;</a>"), "xml_doctype");
    ck_assert_str_eq(events_of("<a>&e;</a>"), "a(malformed_xml");
    ck_assert_str_eq(events_of("<a><b"), "a(malformed_xml");
    ck_assert_str_eq(events_of(""), "malformed_xml");
}

START_TEST(refuses_nesting_past_the_limit)
{
    const XmlHandlers none = {0};
    ck_assert_str_eq(xml_read(arena, long_file("", "<a>", MOST_XML_DEPTH), &none, NULL)->code,
                     "malformed_xml");
    ck_assert_str_eq(xml_read(arena, long_file("", "<a>", MOST_XML_DEPTH + 1), &none, NULL)->code,
                     "nested_too_deeply");
}

static void read_endless_tag(void *small)
{
    xml_read(small, long_file("<a id='", "0123456789", 100000), &(XmlHandlers){0}, NULL);
}

START_TEST(the_parsers_memory_is_under_the_arenas_cap)
{
    Arena *small = arena_new(500000);
    ck_assert(!arena_guard(small, read_endless_tag, small));
    arena_free(small);
}

TESTS("xml", gives_names_without_prefixes_and_text_whole, reads_utf8_whatever_is_declared,
      reads_control_characters_as_spaces, stops_at_a_handlers_error,
      refuses_entities_and_bad_syntax, refuses_nesting_past_the_limit,
      the_parsers_memory_is_under_the_arenas_cap)
