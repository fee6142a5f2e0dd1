#include "core/formats/xlsx_workbook.h"

#include "core/formats/xlsx_text.h"

#include <stdlib.h>
#include <string.h>

/* Excel itself stops at about 250 formats of the user's own, and at 65,490 styles. */
enum { MOST_CUSTOM_FORMATS = 1000, MOST_STYLES = 70000, MOST_TABS = MOST_ZIP_MEMBERS };

static const char workbook_part[] = "xl/workbook.xml";
static const char links_part[] = "xl/_rels/workbook.xml.rels";

const Error xlsx_damaged = ERROR_OF(ERROR_MALFORMED, "bad_spreadsheet",
                                    "This spreadsheet is damaged. Open it and save it again.");

typedef struct {
    const char *id;
    const char *part;
} Link;

typedef struct {
    long id;
    NumberStyle style;
} CustomFormat;

typedef struct {
    Arena *arena;
    Workbook *workbook;

    Link worksheets[MOST_TABS];
    size_t worksheets_count;
    size_t sheets_seen;
    const char *strings_part;
    const char *styles_part;

    XlsxText text;
    size_t strings_capacity;

    CustomFormat formats[MOST_CUSTOM_FORMATS];
    size_t formats_count;
    bool in_cell_styles;
    size_t styles_capacity;
} Reader;

bool xlsx_has_workbook(const Archive *archive)
{
    return archive_find(archive, workbook_part) >= 0;
}

const Error *xlsx_read_part(Archive *archive, const char *part, const XmlHandlers *handlers,
                            void *context)
{
    int index = archive_find(archive, part);
    if (index < 0)
        return &xlsx_damaged;
    Bytes xml;
    const Error *error = archive_read(archive, (size_t)index, &xml);
    if (error)
        return error;
    error = xml_read(archive->arena, encoding_to_utf8(archive->arena, xml), handlers, context);
    return error ? &xlsx_damaged : NULL;
}

static const Error *open_link(void *context, const char *tag, const char **attributes)
{
    Reader *reader = context;
    const char *id = xml_attribute(attributes, "Id");
    const char *type = xml_attribute(attributes, "Type");
    const char *target = xml_attribute(attributes, "Target");
    const char *kind = type ? strrchr(type, '/') : NULL;
    if (!text_equal(tag, "Relationship") || !id || !kind || !target)
        return NULL;

    const char *part = *target == '/' ? text_format(reader->arena, "%s", target + 1)
                                      : text_format(reader->arena, "xl/%s", target);
    if (text_equal(kind, "/sharedStrings"))
        reader->strings_part = part;
    else if (text_equal(kind, "/styles"))
        reader->styles_part = part;
    else if (text_equal(kind, "/worksheet") && reader->worksheets_count < MOST_TABS)
        reader->worksheets[reader->worksheets_count++] = (Link){text_trim(reader->arena, id), part};
    return NULL;
}

static void add_tab(Reader *reader, const char **attributes)
{
    const char *state = xml_attribute(attributes, "state");
    const char *name = xml_attribute(attributes, "name");
    const char *id = xml_attribute(attributes, "id");
    if (!name || (state && !text_equal(state, "visible")))
        return;
    Workbook *workbook = reader->workbook;
    for (Link *link = reader->worksheets; link < reader->worksheets + reader->worksheets_count;
         link++) {
        if (text_equal(link->id, id)) {
            workbook->tabs[workbook->tabs_count++] =
                (XlsxTab){text_trim(reader->arena, name), link->part};
            link->id = NULL; /* so that there are never more tabs than links */
            return;
        }
    }
}

static const Error *open_in_workbook(void *context, const char *tag, const char **attributes)
{
    Reader *reader = context;
    const char *from_1904 = xml_attribute(attributes, "date1904");
    if (text_equal(tag, "sheet") && ++reader->sheets_seen > MOST_TABS)
        return &xlsx_damaged;
    if (text_equal(tag, "sheet"))
        add_tab(reader, attributes);
    else if (text_equal(from_1904, "1") || text_equal(from_1904, "true"))
        reader->workbook->from_1904 = true;
    return NULL;
}

static const Error *open_in_strings(void *context, const char *tag, const char **attributes)
{
    (void)attributes;
    xlsx_text_open(&((Reader *)context)->text, tag);
    return NULL;
}

static const Error *close_in_strings(void *context, const char *tag, const char *content)
{
    Reader *reader = context;
    Workbook *workbook = reader->workbook;
    xlsx_text_close(&reader->text, tag, content);
    if (text_equal(tag, "si")) {
        workbook->strings = arena_grow(reader->arena, workbook->strings, workbook->strings_count,
                                       &reader->strings_capacity, sizeof *workbook->strings);
        workbook->strings[workbook->strings_count++] = xlsx_text_take(&reader->text);
    }
    return NULL;
}

static NumberStyle style_of(const Reader *reader, long format_id)
{
    for (size_t i = 0; i < reader->formats_count; i++)
        if (reader->formats[i].id == format_id)
            return reader->formats[i].style;
    return xlsx_built_in_style(format_id);
}

/* Cells refer to the styles in cellXfs. Other lists in the part use the same tags. */
static const Error *open_in_styles(void *context, const char *tag, const char **attributes)
{
    Reader *reader = context;
    Workbook *workbook = reader->workbook;
    const char *written_id = xml_attribute(attributes, "numFmtId");
    long id = written_id ? strtol(written_id, NULL, 10) : 0;
    if (text_equal(tag, "numFmt") && reader->formats_count < MOST_CUSTOM_FORMATS) {
        reader->formats[reader->formats_count++] =
            (CustomFormat){id, xlsx_custom_style(xml_attribute(attributes, "formatCode"))};
    } else if (text_equal(tag, "cellXfs") || text_equal(tag, "cellStyleXfs")) {
        reader->in_cell_styles = text_equal(tag, "cellXfs");
    } else if (text_equal(tag, "xf") && reader->in_cell_styles) {
        if (workbook->styles_count == MOST_STYLES)
            return &xlsx_damaged;
        workbook->styles = arena_grow(reader->arena, workbook->styles, workbook->styles_count,
                                      &reader->styles_capacity, sizeof *workbook->styles);
        workbook->styles[workbook->styles_count++] = style_of(reader, id);
    }
    return NULL;
}

const Error *xlsx_read_workbook(Archive *archive, Workbook *workbook)
{
    Arena *arena = archive->arena;
    Reader *reader = ARENA_NEW(arena, Reader, 1);
    reader->arena = reader->text.runs.arena = arena;
    reader->workbook = workbook;

    const Error *error = xlsx_read_part(archive, links_part, &(XmlHandlers){open_link}, reader);
    if (error)
        return error;
    *workbook = (Workbook){.tabs = ARENA_NEW(arena, XlsxTab, reader->worksheets_count)};
    error = xlsx_read_part(archive, workbook_part, &(XmlHandlers){open_in_workbook}, reader);
    if (!error && reader->strings_part)
        error = xlsx_read_part(archive, reader->strings_part,
                               &(XmlHandlers){open_in_strings, close_in_strings}, reader);
    if (!error && reader->styles_part)
        error =
            xlsx_read_part(archive, reader->styles_part, &(XmlHandlers){open_in_styles}, reader);
    return error;
}
