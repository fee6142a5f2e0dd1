#include "core/people/redaction.h"
#include "tests/core/shorthand.h"

#define NAMES(...)                                                                                 \
    (Names)                                                                                        \
    {                                                                                              \
        (const char *[]){__VA_ARGS__}, COUNT_OF(((const char *[]){__VA_ARGS__}))                   \
    }

static const Redaction *of(const char *name)
{
    Spelling *spelling = ARENA_NEW(arena, Spelling, 1);
    spelling->name = name;
    return redaction_new(
        arena,
        &(RedactionRules){{spelling, 1}, NAMES("Bob Stone", "Ann Lee"), NAMES("French"), "X"});
}

#define assert_redacts(name, text, left) ck_assert_pstr_eq(redact(of(name), (Writing){text}), left)

START_TEST(takes_a_name_in_any_case_spacing_or_accents)
{
    assert_redacts("Émile Zola", "EMILE  zola's guns, and e\u0301mile-Zola.", "X's guns, and X.");
    assert_redacts("Łukasz Søren", "Lukasz SOREN won", "X won");
    assert_redacts("Lukasz", "ŁUKASZ won", "X won");
    assert_redacts("Дмитрий", "Победил ДМИТРИЙ!", "Победил X!");
    assert_redacts("田中", "今日は田中が勝った", "今日はXが勝った");
}

START_TEST(leaves_longer_words_and_everyday_ones)
{
    assert_redacts("Will", "Willow will fall, said Will", "Willow will fall, said X");
    assert_redacts("will", "Will and will", "X and X");
    assert_redacts("Will", "A willing foe", NULL);
    assert_redacts("???", "Who???", NULL);
}

START_TEST(leaves_another_players_longer_name)
{
    assert_redacts("Bob", "Bob beat Bob Stone", "X beat Bob Stone");
    assert_redacts("Lee", "Ann Lee beat Lee", "Ann Lee beat X");
    assert_redacts("Bob Stone", "Bob Stone won", "X won");
}

START_TEST(takes_part_of_a_name_only_where_it_can_mean_nobody_else)
{
    assert_redacts("Zeb Hill", "Zeb took the hill. Hill held.", "X took the hill. X held.");
    assert_redacts("Bob French", "Bob led the French, as Bob French would",
                   "Bob led the French, as X would");
    assert_redacts("The Baron", "The day was the Baron's", "The day was X's");
}

START_TEST(changes_only_the_free_text_of_json)
{
    ck_assert_str_eq(
        redact(of("win"), (Writing){"[{\"result\":\"win\",\"n\":2,\"army_name\":\"Win\"}]", true}),
        "[{\"result\":\"win\",\"n\":2,\"army_name\":\"X\"}]");
    ck_assert_pstr_eq(redact(of("Zeb"), (Writing){"{\"notes\":\"Dawn\\nZeb\"}", true}),
                      "{\"notes\":\"Dawn\\nX\"}");
    ck_assert_ptr_null(redact(of("win"), (Writing){"{\"result\":\"win\"}", true}));
}

START_TEST(keeps_a_maps_zones_apart)
{
    static const char zones[] = "{'zones':[{'name':'Zeb'},{'name':'ZEB'},{'name':'Zone 1'}]}";
    ck_assert_str_eq(redact(of("Zeb"), (Writing){quoted(zones), true}),
                     quoted("{'zones':[{'name':'X'},{'name':'Zone 2'},{'name':'Zone 1'}]}"));
}

START_TEST(a_name_counts_only_while_it_was_theirs)
{
    const Spelling the = {"the", {true, 10}, {true, 20}};
    Redaction *redaction = redaction_new(arena, &(RedactionRules){{&the, 1}, .placeholder = "X"});
    const Writing during = {"The held the ford", .at = {true, 15}};
    ck_assert_ptr_null(redact(redaction, (Writing){"the ford", .at = {true, 9}}));
    ck_assert_ptr_null(redact(redaction, (Writing){"the ford", .at = {true, 21}}));
    ck_assert_str_eq(redact(redaction, during), "X held X ford");
    redaction_learn(redaction, (Writing){"At the ford", .at = {true, 9}});
    ck_assert_str_eq(redact(redaction, during), "X held the ford");
}

TESTS("redaction", keeps_a_maps_zones_apart, a_name_counts_only_while_it_was_theirs,
      takes_a_name_in_any_case_spacing_or_accents, leaves_longer_words_and_everyday_ones,
      leaves_another_players_longer_name, takes_part_of_a_name_only_where_it_can_mean_nobody_else,
      changes_only_the_free_text_of_json)
