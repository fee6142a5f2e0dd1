#include "db/army_sharing.h"

#include "db/query.h"

const char *const army_visibility_names[] = {"private", "club", "link", NULL};

Sharing army_sharing(Db *db, const char *id)
{
    PGresult *rows = QUERY(db, army_sharing, .id = id);
    return (Sharing){row_choice(rows, 0, "visibility", army_visibility_names),
                     row_text(rows, 0, "club_id"), row_text(rows, 0, "link_code")};
}

void army_share(Db *db, const char *id, const Sharing *sharing)
{
    QUERY(db, army_share, .id = id, .visibility = army_visibility_names[sharing->visibility],
          .club = sharing->club, .code = sharing->code);
}

const char *army_sharing_club(Db *db, const char *account, const char *club)
{
    PGresult *rows = QUERY(db, army_sharing_clubs, .account = account, .club = club);
    return PQntuples(rows) == 1 ? row_text(rows, 0, "club_id") : NULL;
}

const char *army_by_link(Db *db, const char *code)
{
    return row_text(QUERY(db, army_by_link, .code = code), 0, "id");
}

Records army_club_page(Db *db, const char *club, const Page *page)
{
    return all_records(db, QUERY(db, army_club_page, .club = club, PAGED_BY_ID(db, page)));
}
