#include "db/log_pages.h"

#include "core/club/deeds.h"
#include "db/query.h"

static const char *sentence_at(Db *db, const PGresult *rows, int row)
{
    Deed deed = {
        .action = row_text(rows, row, "action"),
        .actor = row_text(rows, row, "_actor"),
        .player = row_text(rows, row, "_player"),
        .other = row_text(rows, row, "_other"),
        .battle = row_text(rows, row, "_battle"),
        .round = row_text(rows, row, "round"),
        .detail = row_text(rows, row, "_detail"),
        .on_map = row_bool(rows, row, "_on_map"),
    };
    return deed_sentence(db->arena, &deed);
}

Records log_page(Db *db, Viewer viewer, const char *club, const char *campaign, const Page *page)
{
    const PGresult *rows = QUERY(db, log_page, .viewer = viewer.account, .club = club,
                                 .campaign = campaign, PAGED_BY_ID(db, page));
    Records records = all_records(db, rows);
    for (size_t i = 0; i < records.count; i++) {
        JsonWriter json = jw_reopen(db->arena, records.items[i].json);
        jw_text(&json, "text", sentence_at(db, rows, (int)i));
        jw_end_object(&json);
        records.items[i].json = jw_finish(&json);
    }
    return records;
}
