#include "core/formats/zip.h"
#include "tests/core/zipped.h"
#include "tests/support/check_main.h"

#include <string.h>

enum { KIB = 1024, MIB = 1024 * KIB, DIRECTORY_SIZE_AT = 24 };

/* The refusal of the first member, in an arena far too small to hold what a bomb unpacks to. */
static const char *refusal_of(Bytes file)
{
    Arena *small = arena_new(16 * KIB);
    Archive archive;
    Bytes member;
    const Error *error = archive_open(small, file, MIB, &archive);
    if (!error)
        error = archive_read(&archive, 0, &member);
    const char *code = error ? error->code : "none";
    arena_free(small);
    return code;
}

START_TEST(lists_finds_and_reads_members)
{
    Archive archive;
    Bytes file = ZIPPED({"a.txt", bytes_of("first")}, {"xl/Ż.xml", long_file("", "ab", 30000)});
    ck_assert_ptr_null(archive_open(arena, file, MIB, &archive));
    ck_assert_uint_eq(archive.names_count, 2);
    ck_assert_str_eq(archive.names[1], "xl/Ż.xml");
    ck_assert_int_eq(archive_find(&archive, "XL/Ż.xml"), 1);
    ck_assert_int_eq(archive_find(&archive, "b.txt"), -1);

    Bytes member;
    ck_assert_ptr_null(archive_read(&archive, 1, &member));
    ck_assert_uint_eq(member.length, 60000);
    ck_assert(text_equal(member.bytes, long_file("", "ab", 30000).bytes));
}

START_TEST(all_reads_share_one_allowance)
{
    Archive archive;
    Bytes member;
    ck_assert_ptr_null(archive_open(arena, ZIPPED({"a", bytes_of("12345")}), 10, &archive));
    ck_assert_ptr_null(archive_read(&archive, 0, &member));
    ck_assert_ptr_null(archive_read(&archive, 0, &member));
    ck_assert_str_eq(archive_read(&archive, 0, &member)->code, "unpacks_too_large");
}

START_TEST(refuses_a_bomb_whatever_size_it_claims)
{
    Bytes bomb = ZIPPED({"a", long_file("", "0000000000000000", MIB / 8)});
    ck_assert_str_eq(refusal_of(bomb), "unpacks_too_large");
    char *directory = memmem(bomb.bytes, bomb.length, "PK\x01\x02", 4);
    memcpy(directory + DIRECTORY_SIZE_AT, (char[]){9, 0, 0, 0}, 4);
    ck_assert_str_eq(refusal_of(bomb), "unpacks_too_large");
}

START_TEST(refuses_an_archive_cut_off_anywhere)
{
    Bytes file = ZIPPED({"a", long_file("", "words ", 100)});
    for (size_t length = 1; length < file.length; length++)
        ck_assert_str_eq(refusal_of((Bytes){file.bytes, length}), "broken_zip");
}

START_TEST(refuses_a_member_that_is_damaged_or_has_a_password)
{
    Bytes file = ZIPPED({"a", long_file("", "words ", 100)});
    ((char *)memmem(file.bytes, file.length, "PK\x01\x02", 4))[-8] ^= 1;
    ck_assert_str_eq(refusal_of(file), "broken_zip");
    ck_assert_str_eq(refusal_of(ZIPPED({"a", bytes_of("secret"), "key"})), "encrypted_zip");
}

START_TEST(refuses_too_many_members)
{
    Member *members = ARENA_NEW(arena, Member, MOST_ZIP_MEMBERS + 1);
    for (int i = 0; i <= MOST_ZIP_MEMBERS; i++)
        members[i] = (Member){text_format(arena, "%d", i), bytes_of("")};
    ck_assert_str_eq(refusal_of(zipped(members, MOST_ZIP_MEMBERS)), "none");
    ck_assert_str_eq(refusal_of(zipped(members, MOST_ZIP_MEMBERS + 1)), "too_many_files");
}

TESTS("zip", lists_finds_and_reads_members, all_reads_share_one_allowance,
      refuses_a_bomb_whatever_size_it_claims, refuses_an_archive_cut_off_anywhere,
      refuses_a_member_that_is_damaged_or_has_a_password, refuses_too_many_members)
