#include "db/players.h"

#include "db/query.h"

const char *const role_names[] = {"", "organiser", "member", "guest", NULL};

/* `chosen` if the name is a member's choice, and not an organiser's. */
static Record add(Db *db, const char *club, const char *account, const char *name, Role role,
                  bool chosen)
{
    return first_record(db, QUERY(db, player_add, .club = club, .account = account, .name = name,
                                  .name_key = text_key(db->arena, name), .role = role_names[role],
                                  .chosen = sql_bool(chosen)));
}

Record player_add(Db *db, const char *club, const char *account, const char *name, Role role)
{
    return add(db, club, account, name, role, role == ROLE_MEMBER);
}

Record player_add_guest(Db *db, const char *club, const char *name, bool by_organiser)
{
    return add(db, club, NULL, name, ROLE_GUEST, !by_organiser);
}

Record player_get(Db *db, const char *id)
{
    return first_record(db, QUERY(db, player_get, .id = id));
}

Records player_page(Db *db, const char *club, bool merged, const Page *page)
{
    return all_records(
        db, QUERY(db, player_page, .club = club, .merged = sql_bool(merged), PAGED(db, page)));
}

Player player_load(Db *db, const char *id)
{
    const PGresult *rows = QUERY(db, player_lock, .id = id);
    return (Player){
        .id = row_text(rows, 0, "id"),
        .club = row_text(rows, 0, "club_id"),
        .name = row_text(rows, 0, "name"),
        .merged_into = row_text(rows, 0, "merged_into"),
        .forgotten = row_bool(rows, 0, "forgotten"),
        .role = (Role)row_choice(rows, 0, "role", role_names),
        .active = row_bool(rows, 0, "active"),
    };
}

Record player_update(Db *db, const char *id, const Player *player)
{
    return first_record(
        db, QUERY(db, player_update, .id = id, .name = player->name,
                  .name_key = text_key(db->arena, player->name), .role = role_names[player->role],
                  .active = sql_bool(player->active), .removed = sql_bool(player->removed)));
}

void player_retire_name(Db *db, const char *id, bool by_organiser)
{
    QUERY(db, player_retire_name, .id = id, .by_organiser = sql_bool(by_organiser));
}

bool player_name_is_taken(Db *db, const char *id, const char *name)
{
    return PQntuples(QUERY(db, player_namesake, .id = id, .name_key = text_key(db->arena, name))) >
           0;
}

int player_count_organisers(Db *db, const char *club)
{
    return row_int(QUERY(db, player_organisers, .club = club), 0, "count");
}
