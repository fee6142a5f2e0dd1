/* A file of armies: a roster in XML or JSON, zipped or not, or one of our own exports. */
#include "core/formats/army_file.h"
#include "tests/core/games.h"
#include "tests/fuzz/inputs.h"
#include "tests/fuzz/properties.h"
#include "tests/fuzz/target.h"

static void try(Bytes input)
{
    Bytes bytes = as_file(input);
    ArmyFile file;
    const Error *error = army_file_read(arena, bytes.bytes, bytes.length, &file);
    if (error) {
        assert_explained(error);
        return;
    }
    ck_assert(file.count >= 1 && file.count <= MOST_ARMIES_IN_A_FILE);
    for (size_t i = 0; i < file.warnings_count; i++)
        assert_readable(file.warnings[i]);
    for (size_t i = 0; i < file.count; i++)
        assert_army_travels(file.armies[i], NULL);
}

static const char xml[] =
    "<?xml version='1.0'?><roster name='Ford Guard' gameSystemName='River Wars' xmlns='urn:r'>"
    "<costs><cost name='pts' value='60.5'/></costs>"
    "<costLimits><costLimit name='pts' value='50'/></costLimits>"
    "<forces><force name='Host' catalogueName='Fords'><forces><force name='Rear'/></forces>"
    "<selections><selection name='Pikes' customName='Otters' type='unit' number='1'>"
    "<customNotes>Blue &amp; white</customNotes>"
    "<rules><rule name='Wade'><description>No penalty.</description></rule></rules>"
    "<categories><category name='Core' primary='true'/><category name='Foot'/></categories>"
    "<selections><selection name='Pikeman' type='model' number='10'>"
    "<profiles><profile name='Pikeman' typeName='Model'><characteristics>"
    "<characteristic name='M'>4</characteristic></characteristics></profile></profiles>"
    "<costs><cost name='pts' value='60.5'/></costs></selection>"
    "<selection name='Drum' type='upgrade'/></selections>"
    "</selection></selections></force></forces></roster>";

static const char json[] =
    "{'roster':{'name':'Ford Guard','costs':[{'name':'pts','value':'60'}],'forces':[{'name':'Host',"
    "'selections':[{'name':'Pikes','type':'unit','rules':[{'name':'Wade','description':'a\\nb'}],"
    "'categories':[{'name':'Core','primary':true}],'selections':[{'type':'model','number':10,"
    "'profiles':[{'name':'P','characteristics':[{'name':'M','$text':4}]}],"
    "'costs':[{'name':'pts','value':60}]}]}]}]}}";

static Bytes as_utf16(const char *ascii)
{
    Buffer wide = {.arena = arena};
    buffer_add_text(&wide, "\xFF\xFE");
    for (; *ascii; ascii++)
        buffer_add(&wide, (const char[]){*ascii, 0}, 2);
    return (Bytes){wide.bytes, wide.length};
}

static void sow(void)
{
    SEEDS(xml, quoted(json), text_format(arena, "\fnotes.txt\nHello\fford.ros\n%s", xml),
          quoted("{'name':'Host','ruleset':'plain','list':{'groups':[{'units':[{'models':3}]}]}}"),
          quoted(text_format(arena,
                             "{'format':'adjutant-armies','version':1,'armies':[{'name':'Host',"
                             "'ruleset':'macduff','list':%s}]}",
                             sample_list("macduff", ANN))));
    seed(as_utf16("<roster name='A'><forces><force name='B'/></forces></roster>"));
    seed(ZIPPED({"ford.ros", bytes_of(xml)}));
}

const Target rosters_target = {"rosters", HEAVY_MEMORY, try, sow};
