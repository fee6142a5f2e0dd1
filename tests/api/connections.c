#include "api/http/connections.h"
#include "core/base/text.h"
#include "tests/support/check_main.h"

#include <stdint.h>

enum { MOST_CLIENTS = MOST_CONNECTIONS + 100, MIB = 1 << 20 };

/* Its socket is its place in `clients`. */
typedef struct {
    HttpConnection *connection;
    Outflow outflow;
    Cut cut;
    Owed owed;
} Client;

static const Share any = {SIZE_MAX, SIZE_MAX};

static Client *clients;
static int clients_count, cuts;
static Connections *all;
static double now;

static Outflow measure(void *context, int socket)
{
    (void)context;
    return clients[socket].outflow;
}

static void note_cut(void *context, int socket, Cut why, Owed owed)
{
    (void)context;
    ck_assert(!clients[socket].cut);
    clients[socket].cut = why;
    clients[socket].owed = owed;
    cuts++;
}

static void hang_up(void *connection)
{
    connection_closed(connection);
}

static void start(void)
{
    clients = ARENA_NEW(arena, Client, MOST_CLIENTS);
    clients_count = cuts = 0;
    all = connections_new(arena, (Wire){measure, note_cut});
    now = 1000;
}

static Client *arrive(const char *address)
{
    Client *client = &clients[clients_count];
    now += 1e-5;
    client->connection = connection_opened(all, clients_count++, address, now);
    arena_defer(arena, hang_up, client->connection);
    return client;
}

static Client *upload(const char *address, size_t bytes)
{
    Client *client = arrive(address);
    connection_expect_body(client->connection, now);
    ck_assert(connection_receive(client->connection, bytes, false, now));
    return client;
}

static Client *ask(const char *address)
{
    Client *client = arrive(address);
    ck_assert(connection_begin_work(client->connection, any) == PLACE_GIVEN);
    return client;
}

static Client *answer(Client *client, size_t bytes, bool backed_up)
{
    ck_assert(connection_begin_reply(client->connection, bytes, now));
    client->outflow.backed_up = backed_up;
    return client;
}

static Client *follow(const char *address)
{
    Client *client = ask(address);
    ck_assert(connection_begin_stream(client->connection, SIZE_MAX, false));
    return answer(client, 0, false);
}

static Client *export_to(const char *address, bool backed_up)
{
    Client *client = ask(address);
    ck_assert(connection_begin_export(client->connection, SIZE_MAX));
    return answer(client, 0, backed_up);
}

/* Returns the first. */
static Client *many(int count, Client *(*make)(const char *address), const char *address)
{
    Client *first = make(address);
    while (--count)
        make(address);
    return first;
}

static Client *paid_by(const char *payer, const char *address)
{
    Client *client = arrive(address);
    connection_pass_to(client->connection, payer, address);
    return client;
}

/* As if each had an account of its own. */
static Client *follow_anew(const char *address)
{
    Client *client = follow(address);
    connection_pass_to(client->connection, text_format(arena, "%d", clients_count), address);
    return client;
}

static Client *play(const char *address)
{
    Client *client = follow_anew(address);
    ck_assert(connection_begin_stream(client->connection, SIZE_MAX, true));
    return client;
}

static void pass(int seconds)
{
    while (seconds--)
        connections_sweep(all, ++now);
}

START_TEST(a_head_has_a_deadline_which_each_reply_renews)
{
    start();
    Client *dripping = arrive("a");
    Client *regular = ask("a");
    pass(MOST_SECONDS_BEHIND - 1);
    connection_finish(answer(regular, 0, false)->connection, now);
    ck_assert_int_eq(cuts, 0);
    pass(2);
    ck_assert(dripping->cut == CUT_TOO_SLOW && !regular->cut);
    pass(MOST_SECONDS_BEHIND);
    ck_assert(regular->cut == CUT_TOO_SLOW && regular->owed == OWED_NOTHING);
}

START_TEST(poor_wifi_keeps_the_pace_and_a_drip_does_not)
{
    start();
    Client *poor = upload("a", 0);
    Client *dripping = upload("a", 20 * (size_t)MIB);
    for (int gap = 0; gap < 50; gap++) {
        pass(25);
        connection_receive(poor->connection, 25 * (size_t)PACE, false, now);
        connection_receive(dripping->connection, 100, false, now);
        ck_assert(!poor->cut && dripping->cut == (gap ? CUT_TOO_SLOW : CUT_NONE));
    }
}

START_TEST(a_reader_keeps_the_pace_only_while_something_waits_for_it)
{
    start();
    Client *working = ask("a");
    Client *quiet = follow("a");
    Client *slow = answer(ask("a"), MIB, true);
    Client *slower = answer(ask("a"), MIB, true);
    for (int second = 0; second < 600; second++) {
        slow->outflow.taken += PACE;
        slower->outflow.taken += PACE / 2;
        pass(1);
    }
    ck_assert(!working->cut && !quiet->cut && !slow->cut);
    ck_assert(slower->cut == CUT_TOO_SLOW && slower->owed == OWED_THE_REST);
}

START_TEST(a_new_connection_takes_the_place_of_the_hoarders_oldest)
{
    start();
    many(700, arrive, "hall");
    Client *working = ask("hoarder");
    Client *oldest = many(MOST_CONNECTIONS - 701, arrive, "hoarder");
    ck_assert_int_eq(cuts, 0);
    arrive("hall");
    arrive("hoarder");
    ck_assert(cuts == 2 && oldest[0].cut == CUT_FOR_ROOM && oldest[1].cut && !working->cut);
    ck_assert(oldest->owed == OWED_A_REPLY);
}

START_TEST(one_that_has_been_cut_does_nothing_more)
{
    start();
    HttpConnection *connection = upload("a", 1)->connection;
    pass(MOST_SECONDS_BEHIND + 1);
    connection_pass_to(connection, "bob", "b");
    ck_assert(!connection_receive(connection, 1, false, now));
    ck_assert(connection_begin_work(connection, any) == PLACE_NONE_LEFT);
    ck_assert(!connection_begin_reply(connection, 0, now));
    ck_assert(connection_cut_for(connection) == CUT_TOO_SLOW);
}

START_TEST(a_full_server_refuses_unless_a_reader_has_stalled)
{
    start();
    Client *first = many(MOST_IN_HAND, ask, "a");
    ck_assert(connection_begin_work(arrive("b")->connection, any) == PLACE_NONE_LEFT);
    answer(first, 0, true);
    pass(1);
    ask("b");
    ck_assert(cuts == 1 && first->cut == CUT_FOR_ROOM);
}

START_TEST(a_share_counts_one_holders_requests_and_not_its_streams)
{
    start();
    many(5, follow, "ann");
    many(5, ask, "hall");
    Client *first = ask("hall");
    connection_pass_to(first->connection, "ann", "hall");
    ck_assert(connection_begin_work(arrive("ann")->connection, (Share){2, SIZE_MAX}) ==
              PLACE_GIVEN);
    Client *third = arrive("ann");
    ck_assert(connection_begin_work(third->connection, (Share){2, SIZE_MAX}) == PLACE_OVER_SHARE);
    connection_finish(first->connection, now);
    ck_assert(connection_begin_work(third->connection, (Share){2, SIZE_MAX}) == PLACE_GIVEN);
    ck_assert(!connection_begin_stream(third->connection, 5, false));
    ck_assert(connection_begin_stream(third->connection, 6, false));
}

START_TEST(a_stalled_reader_gives_way_within_its_own_share)
{
    start();
    Client *other = answer(ask("other"), 0, true);
    Client *stalled = answer(ask("hall"), 0, true);
    pass(1);
    ck_assert(connection_begin_work(arrive("hall")->connection, (Share){1, SIZE_MAX}) ==
              PLACE_GIVEN);
    ck_assert(stalled->cut && !other->cut);
    ck_assert(connection_begin_work(arrive("hall")->connection, (Share){1, SIZE_MAX}) ==
              PLACE_OVER_SHARE);
}

START_TEST(an_upload_takes_room_from_whoever_holds_most)
{
    start();
    Client *modest = upload("modest", 20 * (size_t)MIB);
    Client *first = upload("hoarder", 90 * (size_t)MIB);
    Client *second = upload("hoarder", 90 * (size_t)MIB);
    upload("phone", 2 * (size_t)MIB);
    ck_assert(first->cut == CUT_FOR_ROOM && !second->cut && !modest->cut);

    ck_assert(!connection_receive(second->connection, 90 * (size_t)MIB, false, now));
    ck_assert_int_eq(cuts, 1);
    upload("phone", 170 * (size_t)MIB);
    ck_assert_int_eq(cuts, 1);
}

START_TEST(a_small_body_always_has_room)
{
    start();
    Client *waiting = upload("a", MOST_BODY_BYTES + UNCOUNTED_BYTES);
    connection_begin_work(waiting->connection, any);
    Client *small = upload("b", UNCOUNTED_BYTES);
    ck_assert(!connection_receive(small->connection, 1, false, now));
    ck_assert_int_eq(cuts, 0);
}

START_TEST(replies_that_are_being_read_may_pass_their_limit_and_stalled_ones_not)
{
    start();
    Client *reading = answer(ask("hall"), MOST_REPLY_BYTES, true);
    Client *stalled = answer(ask("a"), MIB, true);
    for (int second = 0; second <= PRESSED_REPLY_SECONDS; second++) {
        ck_assert(second == PRESSED_REPLY_SECONDS || !cuts);
        reading->outflow.taken += MIB;
        pass(1);
    }
    ck_assert(stalled->cut == CUT_FOR_ROOM && !reading->cut);
}

START_TEST(a_stalled_export_is_cut_only_when_another_waits)
{
    start();
    Client *lone = export_to("lone", true);
    export_to("hoarder", false);
    Client *first = export_to("hoarder", true);
    while (clients_count < MOST_EXPORTS)
        export_to("hoarder", true);
    pass(10);
    ck_assert_int_eq(cuts, 0);
    connection_begin_export(ask("new")->connection, SIZE_MAX);
    pass(1);
    ck_assert(cuts == 1 && first->cut == CUT_FOR_ROOM && !lone->cut);
}

START_TEST(only_a_holder_of_more_than_its_due_loses_a_stream)
{
    start();
    many(FAIR_STREAMS, follow, "hall");
    ck_assert(!connection_displace_stream(ask("new")->connection));
    Client *oldest = many(FAIR_STREAMS + 1, follow, "hoarder");
    ck_assert(!connection_displace_stream(ask("hoarder")->connection));
    ck_assert(connection_displace_stream(ask("new")->connection));
    ck_assert(cuts == 1 && oldest->cut == CUT_FOR_ROOM);
}

START_TEST(many_payers_at_one_address_lose_streams_as_one)
{
    start();
    many(FAIR_STREAMS, follow_anew, "hall");
    Client *oldest = many(FAIR_STREAMS + 1, follow_anew, "hoarder");
    ck_assert(!connection_displace_stream(follow_anew("hoarder")->connection));
    ck_assert(connection_displace_stream(ask("new")->connection));
    ck_assert(cuts == 1 && oldest->cut);
}

START_TEST(a_hoarder_in_a_hall_loses_streams_before_its_neighbours)
{
    start();
    many(2 * FAIR_STREAMS, follow_anew, "hall");
    Client *oldest = many(FAIR_STREAMS + 2, follow, "hall");
    ck_assert(connection_displace_stream(follow_anew("hall")->connection));
    ck_assert(connection_displace_stream(ask("new")->connection));
    ck_assert(cuts == 2 && oldest[0].cut && oldest[1].cut);
}

START_TEST(a_halls_players_lose_no_stream_to_a_spectator)
{
    start();
    Client *player = many(FAIR_STREAMS + 2, play, "hall");
    Client *spectator = follow_anew("hall");
    ck_assert(connection_displace_stream(follow("new")->connection));
    ck_assert(!connection_displace_stream(follow("new")->connection));
    ck_assert(cuts == 1 && spectator->cut);
    ck_assert(connection_displace_stream(play("new")->connection));
    ck_assert(cuts == 2 && player->cut);
}

START_TEST(a_stalled_export_gives_way_within_its_address)
{
    start();
    Client *other = export_to("other", true);
    export_to("hall", false);
    Client *stalled = export_to("hall", true);
    pass(PRESSED_EXPORT_SECONDS - 1);
    ck_assert(!connection_begin_export(ask("hall")->connection, 2));
    pass(2);
    ck_assert(connection_begin_export(ask("hall")->connection, 2));
    ck_assert(!connection_begin_export(ask("hall")->connection, 2));
    ck_assert(cuts == 1 && stalled->cut == CUT_FOR_ROOM && !other->cut);
}

START_TEST(a_full_server_takes_a_stream_only_for_one_who_has_fewer_places)
{
    start();
    Client *oldest = many(500, follow, "hall");
    many(MOST_IN_HAND - 500, ask, "busy");
    ck_assert(connection_begin_work(arrive("busy")->connection, any) == PLACE_NONE_LEFT);
    ask("new");
    ck_assert(cuts == 1 && oldest->cut == CUT_FOR_ROOM);
}

START_TEST(an_address_has_one_share_for_all_its_payers)
{
    start();
    Share share = {5, 2};
    HttpConnection *ann = paid_by("ann", "hall")->connection;
    HttpConnection *bob = paid_by("bob", "hall")->connection;
    HttpConnection *away = paid_by("ann", "home")->connection;
    ck_assert(connection_begin_work(ann, share) == PLACE_GIVEN);
    ck_assert(connection_begin_work(bob, share) == PLACE_GIVEN);
    ck_assert(connection_begin_work(paid_by("cat", "hall")->connection, share) == PLACE_OVER_SHARE);
    ck_assert(connection_begin_work(away, share) == PLACE_GIVEN);

    ck_assert(connection_begin_hashing(ann, 1) && connection_begin_export(ann, 1));
    ck_assert(!connection_begin_hashing(bob, 1) && !connection_begin_export(bob, 1));
    ck_assert(connection_begin_hashing(away, 1) && connection_begin_export(away, 1));
    connection_finish(ann, now);
    ck_assert(connection_begin_hashing(bob, 1) && connection_begin_export(bob, 1));
}

START_TEST(a_stalled_stream_is_not_cut_for_a_share_that_it_is_not_in)
{
    start();
    follow("hall")->outflow.backed_up = true;
    ask("hall");
    pass(1);
    ck_assert(connection_begin_work(arrive("hall")->connection, (Share){1, 1}) == PLACE_OVER_SHARE);
    ck_assert_int_eq(cuts, 0);
}

TESTS("connections", a_head_has_a_deadline_which_each_reply_renews,
      poor_wifi_keeps_the_pace_and_a_drip_does_not,
      a_reader_keeps_the_pace_only_while_something_waits_for_it,
      a_new_connection_takes_the_place_of_the_hoarders_oldest,
      one_that_has_been_cut_does_nothing_more, a_full_server_refuses_unless_a_reader_has_stalled,
      a_share_counts_one_holders_requests_and_not_its_streams,
      a_stalled_reader_gives_way_within_its_own_share, an_upload_takes_room_from_whoever_holds_most,
      a_small_body_always_has_room,
      replies_that_are_being_read_may_pass_their_limit_and_stalled_ones_not,
      a_stalled_export_is_cut_only_when_another_waits,
      only_a_holder_of_more_than_its_due_loses_a_stream,
      many_payers_at_one_address_lose_streams_as_one,
      a_hoarder_in_a_hall_loses_streams_before_its_neighbours,
      a_halls_players_lose_no_stream_to_a_spectator, a_stalled_export_gives_way_within_its_address,
      a_full_server_takes_a_stream_only_for_one_who_has_fewer_places,
      an_address_has_one_share_for_all_its_payers,
      a_stalled_stream_is_not_cut_for_a_share_that_it_is_not_in)
