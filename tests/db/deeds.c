#include "core/club/deeds.h"
#include "db/club_log.h"
#include "tests/support/check_main.h"

START_TEST(every_action_of_the_log_has_a_sentence)
{
    for (const char *const *action = log_action_names; *action; action++)
        ck_assert_msg(deed_is_known(*action), "%s has no sentence", *action);
}

static const char *told(Deed deed)
{
    deed.actor = "Ann";
    return deed_sentence(arena, &deed);
}

START_TEST(a_sentence_fits_its_details)
{
    ck_assert_str_eq(told((Deed){"shift_deadlines", .detail = "-1"}),
                     "Ann moved the deadlines 1 day earlier.");
    ck_assert_str_eq(told((Deed){"postpone", .other = "Bob", .detail = "2026-03-09"}),
                     "Ann moved the deadline of Ann against Bob to 9 March 2026.");
    ck_assert_str_eq(told((Deed){"forfeit", .player = "Cy", .other = "Bob", .detail = "both"}),
                     "Ann recorded Cy against Bob as forfeited by both.");
    ck_assert_str_eq(told((Deed){"submit_list"}), "Ann submitted their own list.");
    ck_assert_str_eq(told((Deed){"waive", .player = "{actor}", .detail = "over_points"}),
                     "Ann waived a fault in {actor}'s list.");
    ck_assert_str_eq(told((Deed){"unheard_of"}), "Ann made a ruling.");
}

TESTS("deeds", every_action_of_the_log_has_a_sentence, a_sentence_fits_its_details)
