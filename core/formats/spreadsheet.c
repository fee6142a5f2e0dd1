#include "core/formats/spreadsheet.h"

#include "core/formats/csv_reader.h"
#include "core/formats/sniff.h"
#include "core/formats/xlsx_reader.h"
#include "core/formats/xlsx_workbook.h"

static const Error empty =
    ERROR_OF(ERROR_INVALID, "empty_spreadsheet", "This spreadsheet is empty.");

static const Error *unreadable(Arena *arena, const char *what)
{
    return error_new(arena, ERROR_WRONG_FORMAT, "not_a_spreadsheet",
                     "This file is %s. Save the spreadsheet as .xlsx or .csv, and send that.",
                     what);
}

static void read_archive(RowCollector *collector, Bytes file)
{
    Archive archive;
    collector->error = archive_open(collector->arena, file, SPREADSHEET_MOST_UNPACKED, &archive);
    if (collector->error)
        return;
    if (xlsx_has_workbook(&archive))
        xlsx_read(collector, &archive);
    else if (archive_find(&archive, "content.xml") >= 0)
        collector->error = unreadable(collector->arena, "in OpenDocument format, such as .ods");
    else
        collector->error = unreadable(collector->arena, "an archive with no Excel workbook in it");
}

const Error *spreadsheet_read(Arena *arena, const char *bytes, size_t length, Spreadsheet *out)
{
    Bytes file = {bytes, length};
    RowCollector *collector = collector_new(arena);
    FileKind kind = sniff(file);
    if (kind == FILE_TEXT) {
        Bytes text = encoding_to_utf8(arena, file);
        csv_read(collector, text.bytes, text.length);
    } else if (kind == FILE_ZIP) {
        read_archive(collector, file);
    } else if (kind == FILE_OLD_OFFICE) {
        return unreadable(arena, "from Excel 97 to 2003, or else it has a password");
    } else if (kind != FILE_EMPTY) {
        return unreadable(arena, file_kind_name(kind));
    }
    *out = collector->spreadsheet;
    if (collector->error)
        return collector->error;
    return out->worksheets_count ? NULL : &empty;
}

Cell row_cell(const Row *row, size_t column)
{
    return column < row->cells_count ? row->cells[column] : (Cell){.text = ""};
}
