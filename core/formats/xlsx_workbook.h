/* The parts of an XLSX file that its worksheets share. */
#pragma once

#include "core/formats/xlsx_numbers.h"
#include "core/formats/xml.h"
#include "core/formats/zip.h"

typedef struct {
    const char *name;
    const char *part; /* its place in the archive */
} XlsxTab;

typedef struct {
    XlsxTab *tabs; /* the visible worksheets */
    size_t tabs_count;
    const char **strings;
    size_t strings_count;
    NumberStyle *styles;
    size_t styles_count;
    bool from_1904;
} Workbook;

bool xlsx_has_workbook(const Archive *archive);
const Error *xlsx_read_workbook(Archive *archive, Workbook *workbook);
const Error *xlsx_read_part(Archive *archive, const char *part, const XmlHandlers *handlers,
                            void *context);

extern const Error xlsx_damaged;
