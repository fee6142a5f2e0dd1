#include "tests/core/rosters.h"

#include <string.h>

Bytes roster_of(const char *selections)
{
    return bytes_of(text_format(arena,
                                "<roster name='Muster'><forces><force name='Host'><selections>%s"
                                "</selections></force></forces></roster>",
                                selections));
}

const RosterList *list_of(RosterFile file)
{
    const Error *error;
    const RosterList *list =
        spec_read(arena, &roster_list_spec, file.list, strlen(file.list), &error);
    ck_assert_msg(!error, "%s", error ? error->detail : "");
    return list;
}

RosterFile imported(Bytes file)
{
    RosterFile roster;
    const Error *error = roster_read(arena, file.bytes, file.length, &roster);
    ck_assert_msg(!error, "%s", error ? error->detail : "");
    list_of(roster);
    return roster;
}
