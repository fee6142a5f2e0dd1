#include "core/formats/roster/roster.h"
#include "core/rulesets/roster/roster.h"
#include "tests/bench/bench.h"

#include <stdlib.h>
#include <string.h>

enum { FILE_BYTES = 1000000 };

/* No two units share a profile or a rule, which makes the largest list for the file's size. */
static const char *xml_unit(Arena *arena, int number)
{
    return text_format(
        arena,
        "<selection id='u%d' name='Spears' number='1' type='unit'><rules><rule name='Drill %d'>"
        "<description>After it is charged, this unit may turn to face the enemy, unless it is "
        "already in a melee.</description></rule></rules><selections>"
        "<selection name='Spearman' number='10' type='model'><profiles>"
        "<profile name='Spearman %d' typeName='Model'><characteristics>"
        "<characteristic name='Move'>4</characteristic><characteristic name='Fight'>3"
        "</characteristic><characteristic name='Save'>5+</characteristic></characteristics>"
        "</profile></profiles><costs><cost name='pts' value='70.0'/><cost name='PL' value='3.0'/>"
        "</costs></selection></selections><categories><category name='Core' primary='true'/>"
        "<category name='Foot' primary='false'/></categories></selection>",
        number, number, number);
}

static const char *json_unit(Arena *arena, int number)
{
    return text_format(
        arena,
        "%s{\"name\":\"Spears\",\"type\":\"unit\",\"rules\":[{\"name\":\"Drill %d\","
        "\"description\":\"After it is charged, this unit may turn to face the enemy, unless it "
        "is already in a melee.\"}],\"selections\":[{\"name\":\"Spearman\",\"number\":10,"
        "\"type\":\"model\",\"profiles\":[{\"name\":\"Spearman %d\",\"typeName\":\"Model\","
        "\"characteristics\":[{\"name\":\"Move\",\"typeId\":\"6e42-3c75-4cb5-0001\",\"$text\":"
        "\"4\"},{\"name\":\"Save\",\"typeId\":\"6e42-3c75-4cb5-0002\",\"$text\":\"5+\"}]}],"
        "\"costs\":[{\"name\":\"pts\",\"typeId\":\"points\",\"value\":70}]}],\"categories\":["
        "{\"id\":\"6e42-3c75-4cb5-0003\",\"name\":\"Core\",\"primary\":true}]}",
        number ? "," : "", number, number);
}

static const char *roster(Arena *arena, const char *start, const char *(*unit)(Arena *, int),
                          const char *end)
{
    Buffer file = {.arena = arena};
    buffer_add_text(&file, start);
    for (int number = 0; file.length < FILE_BYTES; number++)
        buffer_add_text(&file, unit(arena, number));
    buffer_add_text(&file, end);
    return buffer_text(&file);
}

static const void *prepare_xml(Arena *arena)
{
    return roster(arena, "<roster><forces><force><selections>", xml_unit,
                  "</selections></force></forces></roster>");
}

static const void *prepare_json(Arena *arena)
{
    return roster(arena, "{\"roster\":{\"forces\":[{\"selections\":[", json_unit, "]}]}}");
}

static void import(Arena *arena, const void *file)
{
    RosterFile read;
    const Error *error = roster_read(arena, file, strlen(file), &read);
    const ListForm *form = roster_list.list;
    const void *list =
        error ? NULL : spec_read(arena, form->spec, read.list, strlen(read.list), &error);
    if (!list || form->check(arena, list)->sheet.points.value <= 0)
        abort();
}

BENCHMARKS({"Importing a 1 MB roster, as XML", prepare_xml, import, .target_ms = 100},
           {"Importing a 1 MB roster, as JSON", prepare_json, import, .target_ms = 100})
