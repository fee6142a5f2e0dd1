#include "tests/core/games.h"

// clang-format off
#define BOW_FOOT(name, more) \
    "{'name':'" name "','type':'foot','will':3,'models':10,'base_mm':20,'files':5,'points':50" more "}"
#define ARMED ",'attacks':5,'hits_on':4"

static const struct {
    const char *game;
    const char *lists[2];
} samples[] = {
    {"book-of-war", {
        "{'groups':["
        "{'name':'Centre','general':{'name':'Duke','will':4,'commander_in_chief':true},'units':["
            BOW_FOOT("Spears", ARMED) "," BOW_FOOT("Halberds", ARMED) ","
            "{'name':'Scouts','type':'skirmishers','will':3,'models':8,'base_mm':25,'files':4}]},"
        "{'name':'Wing','general':{'name':'Baron','will':3},'units':["
            "{'name':'Knights','type':'horse','will':4,'models':8,'base_mm':25,'files':4,"
            "'impetuous':true,'points':120" ARMED "}," BOW_FOOT("Bows", ARMED) "]}]}",
        "{'groups':["
        "{'name':'Host','general':{'name':'Witch','will':4,'commander_in_chief':true},'units':["
            BOW_FOOT("Bones", ARMED ",'mindless':true") "," BOW_FOOT("Rags", ",'mindless':true") ","
            "{'name':'Troll','type':'monsters','will':3,'models':2,'dread':true" ARMED "}]},"
        "{'name':'Pack','general':{'name':'Hag','will':3},'units':[" BOW_FOOT("Wolves", ARMED) "]},"
        "{'name':'Mob','general':{'name':'Chief','will':2},'units':[" BOW_FOOT("Imps", ARMED) "]}]}"}},
    {"field-of-battle", {
        "{'commander':{'name':'Ney','leadership':'d12'},'divisions':["
        "{'name':'Guard','units':[{'name':'Old Guard','dice':'12/10','morale_per_stand':2},"
            "{'name':'Guns','type':'artillery','dice':'10/6'}]},"
        "{'name':'Horse','units':[{'name':'Dragoons','type':'cavalry','dice':'10/6'},"
            "{'name':'Line','dice':'10/6','stands_lost':1}]}]}",
        "{'commander':{'name':'Yorck','leadership':'d10'},'morale_points':7,'divisions':["
        "{'name':'First','units':[{'name':'Landwehr','dice':'10/4'},{'name':'Fusiliers','dice':'10/6'}]},"
        "{'name':'Second','units':[{'name':'Hussars','type':'cavalry','dice':'8/6'}]},"
        "{'name':'Third','units':[{'name':'Militia','dice':'8/4'}]},"
        "{'name':'Reserve','units':[{'name':'Battery','type':'artillery','dice':'10/6'}]}]}"}},
    {"macduff", {
        "{'formations':["
        "{'name':'Brigade','units':[{'name':'Fusiliers','figures':8,'weapon':'musket'},"
            "{'name':'Field Battery','arm':'foot_artillery','guns':2}]},"
        "{'name':'Reserve','units':[{'name':'Lancers','arm':'cavalry','figures':4}]}]}",
        "{'formations':["
        "{'name':'Left','units':[{'name':'Rifles','figures':8,'weapon':'rifle'}]},"
        "{'name':'Right','units':[{'name':'Dragoons','arm':'cavalry','figures':3},"
            "{'name':'Gallopers','arm':'horse_artillery','guns':1}]}]}"}},
    {"Chain of Command", {
        "{'groups':[{'name':'Platoon','units':[{'name':'Section','models':10},{'name':'Tank'}]}]}"}},
};
// clang-format on

const char *sample_list(const char *game, int side)
{
    for (size_t i = 0; i < COUNT_OF(samples); i++)
        if (text_equal(samples[i].game, game))
            return samples[i].lists[side];
    ck_abort_msg("Add sample lists for %s.", game);
    return NULL;
}
