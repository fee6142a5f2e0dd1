#include "core/campaign/settings.h"

#include "core/base/forms.h"

enum { MOST_TABLE_POINTS = 1000, MOST_COUNTED_GAMES = 10000, MOST_DOWNGRADES = 10 };

static const char *const format_names[] = {"open", "round_robin", "swiss", NULL};
static const char *const counting_names[] = {"first", "best", NULL};
static const char *const list_policy_names[] = {"none", "open", "hidden", NULL};
const char *const tie_break_names[] = {
    "", "head_to_head", "score_difference", "strength_of_schedule", "wins", NULL};

#define TABLE_POINTS(member)                                                                       \
    INT_FIELD(Settings, member), .min = -MOST_TABLE_POINTS, .max = MOST_TABLE_POINTS
#define DOWNGRADES(member) INT_FIELD(Settings, member), .max = MOST_DOWNGRADES

static const Field settings_fields[] = {
    {CHOICE_FIELD(Settings, format, format_names),
     .about = "In an open league, players challenge whom they like. The others pair each round."},
    {DATE_FIELD(Settings, starts_on), .nullable = true},
    {DATE_FIELD(Settings, ends_on), .nullable = true},
    {TEXT_FIELD(Settings, deadline_time), .max = 5,
     .about = "When a round's last day ends, in the club's time zone. 23:59 by default."},
    {TABLE_POINTS(win_points), .fallback = 3},
    {TABLE_POINTS(draw_points), .fallback = 1},
    {TABLE_POINTS(loss_points)},
    {TABLE_POINTS(bye_points), .fallback = 3},
    {INT_FIELD(Settings, counted_games), GIVEN(Settings, counted_games), .nullable = true, .min = 1,
     .max = MOST_COUNTED_GAMES, .about = "The most of a player's games that count for the table."},
    {CHOICE_FIELD(Settings, counting, counting_names), .about = "Which of their games those are."},
    {CHOICES_FIELD(Settings, tie_breaks, tie_break_names), GIVEN(Settings, tie_breaks),
     .max_items = TIE_BREAK_WINS, .about = "In order. By default, wins alone."},
    {INT_FIELD(Settings, points_limit), GIVEN(Settings, points_limit), .nullable = true, .min = 1,
     .max = MOST_POINTS_LIMIT, .about = "For armies, until a round sets another."},
    {CHOICE_FIELD(Settings, lists, list_policy_names),
     .about = "Whether players submit lists, and whether those stay hidden until all are in."},
    {BOOL_FIELD(Settings, forces_persist), .about = "Losses and honours carry to the next battle."},
    {DOWNGRADES(win_downgrades), .about = "For each division, in Field of Battle."},
    {DOWNGRADES(draw_downgrades)},
    {DOWNGRADES(loss_downgrades), .fallback = 1},
    {PROSE_FIELD(Settings, house_rules), .nullable = true, .max = LONGEST_RULES,
     .about = "In Markdown."},
    {PROSE_FIELD(Settings, victory_conditions), .nullable = true, .max = LONGEST_RULES,
     .about = "In Markdown."},
};
const Spec settings_spec = {SPEC_OF(Settings, "CampaignSettings", settings_fields)};

static void fill_in_defaults(Arena *arena, Settings *settings)
{
    if (!settings->deadline_time)
        settings->deadline_time = "23:59";
    if (settings->tie_breaks_given)
        return;
    settings->tie_breaks = ARENA_NEW(arena, TieBreak, 1);
    settings->tie_breaks[0] = TIE_BREAK_WINS;
    settings->tie_breaks_count = 1;
    settings->tie_breaks_given = true;
}

void settings_suit_a_map(Settings *settings)
{
    settings->format = FORMAT_OPEN;
    settings->lists = LISTS_HIDDEN;
    settings->forces_persist = true;
}

static bool repeats_a_tie_break(const Settings *settings)
{
    bool seen[TIE_BREAK_WINS + 1] = {0};
    for (size_t i = 0; i < settings->tie_breaks_count; i++) {
        if (seen[settings->tie_breaks[i]])
            return true;
        seen[settings->tie_breaks[i]] = true;
    }
    return false;
}

void settings_complete(Arena *arena, Settings *settings, const char *pointer, Error **error)
{
    fill_in_defaults(arena, settings);
    const struct {
        bool wrong;
        const char *field;
        const char *detail;
    } checks[] = {
        {!dates_in_order(settings->starts_on, settings->ends_on), "ends_on",
         "It cannot end before it starts."},
        {!is_time_of_day(settings->deadline_time), "deadline_time",
         "This must be a time of day, written like 19:30."},
        {settings->draw_points > settings->win_points, "draw_points",
         "A draw cannot be worth more than a win."},
        {settings->loss_points > settings->draw_points, "loss_points",
         "A loss cannot be worth more than a draw."},
        {repeats_a_tie_break(settings), "tie_breaks", "Each tie-break can be used only once."},
        {settings->forces_persist && settings->lists == LISTS_NONE, "lists",
         "Forces can only persist if players submit their lists."},
    };
    for (size_t i = 0; i < COUNT_OF(checks); i++)
        if (checks[i].wrong)
            error_add_fault(arena, error, text_format(arena, "%s/%s", pointer, checks[i].field),
                            "%s", checks[i].detail);
}
