#include "tests/core/shorthand.h"

#include <string.h>

#define AN_ID "01234567-89ab-cdef-0123-456789abcdef"

typedef enum { ARM_NONE, ARM_FOOT, ARM_HORSE, ARM_GUNS } Arm;
static const char *const arm_names[] = {"", "foot", "horse", "guns", NULL};

typedef struct {
    const char *name;
    int rank;
} Officer;

typedef struct {
    const char *title;
    const char *story;
    const char *password;
    const char *id;
    const char *raised;
    Arm arm;
    int men;
    Number score;
    bool elite;
    json_t *extra;
    Officer colonel;
    Officer *staff;
    size_t staff_count;
} Regiment;

static const Field officer_fields[] = {
    {TEXT_FIELD(Officer, name), .required = true, .max = 10},
    {INT_FIELD(Officer, rank), .max = 9, .about = "9 is highest."},
};
static const Spec officer = {SPEC_OF(Officer, "Officer", officer_fields)};

static const Field regiment_fields[] = {
    {TEXT_FIELD(Regiment, title), .min = 2, .max = 5},
    {PROSE_FIELD(Regiment, story), .max = 20},
    {SECRET_FIELD(Regiment, password), .max = 20},
    {ID_FIELD(Regiment, id)},
    {DATE_FIELD(Regiment, raised)},
    {CHOICE_FIELD(Regiment, arm, arm_names)},
    {INT_FIELD(Regiment, men), .min = 1, .max = 500},
    {NUMBER_FIELD(Regiment, score), .min = -1.5, .max = 10},
    {BOOL_FIELD(Regiment, elite)},
    {DOCUMENT_FIELD(Regiment, extra)},
    {OBJECT_FIELD(Regiment, colonel, Officer, &officer)},
    {LIST_FIELD(Regiment, staff, Officer, &officer), .min_items = 1, .max_items = 2},
};
static const Spec regiment = {SPEC_OF(Regiment, "Regiment", regiment_fields)};

static const char whole[] =
    "{'title':' Buffs ','story':' a\\n\\tb','password':' pass ','id':'" AN_ID "',"
    "'raised':'1572-05-01','arm':'horse','men':500,'score':0.1,'elite':true,'extra':{'x':[1]},"
    "'colonel':{'name':'Ann','rank':9},'staff':[{'name':'Bo'},{'name':'Cy','rank':2}]}";

static const Regiment *read_regiment(const char *json)
{
    return decoded(&regiment, json);
}

static const char *faults(const char *json)
{
    return decoding_faults(&regiment, json);
}

static const char *schema_of(const char *name, bool nullable)
{
    JsonWriter json = jw_start(arena);
    field_write_schema(&json, NULL, spec_field(&regiment, name), nullable);
    return jw_finish(&json);
}

typedef struct {
    Arena *arena;
    const char *json;
    const Regiment *read;
    const Error *error;
} BulkyRead;

static void read_bulky(void *context)
{
    BulkyRead *job = context;
    job->read = spec_read_bulky(job->arena, &regiment, job->json, strlen(job->json), &job->error);
}

START_TEST(what_a_bulky_read_gives_outlives_its_tree)
{
    BulkyRead job = {arena, quoted("{'story':' a','id':'" AN_ID "','staff':[{'name':'Bo'}]}")};
    read_bulky(&job);
    ck_assert_str_eq(job.read->story, " a");
    ck_assert_str_eq(job.read->id, AN_ID);
    ck_assert_str_eq(job.read->staff->name, "Bo");

    job.json = quoted("{'band':1}");
    read_bulky(&job);
    ck_assert_ptr_null(job.read);
    ck_assert_str_eq(faults_of(job.error), faults("{'band':1}"));
    job.json = "{";
    read_bulky(&job);
    ck_assert_str_eq(job.error->code, "malformed_json");
}

START_TEST(a_bulky_tree_has_only_the_room_that_is_left)
{
    BulkyRead job = {arena_new(1 << 18), text_format(arena, "[%s0]", repeated("0,", 1 << 15))};
    ck_assert(!arena_guard(job.arena, read_bulky, &job));
    arena_free(job.arena);
}

START_TEST(decodes_every_kind)
{
    const Regiment *value = read_regiment(whole);
    ck_assert_str_eq(value->title, "Buffs");
    ck_assert_str_eq(value->story, " a\n\tb");
    ck_assert_str_eq(value->password, " pass ");
    ck_assert_str_eq(value->id, AN_ID);
    ck_assert_str_eq(value->raised, "1572-05-01");
    ck_assert_int_eq(value->arm, ARM_HORSE);
    ck_assert_int_eq(value->men, 500);
    ck_assert_double_eq(value->score.value, 0.1);
    ck_assert(value->elite);
    ck_assert_uint_eq(json_array_size(json_object_get(value->extra, "x")), 1);
    ck_assert_int_eq(value->colonel.rank, 9);
    ck_assert_uint_eq(value->staff_count, 2);
    ck_assert_str_eq(value->staff[1].name, "Cy");
}

START_TEST(encodes_every_kind_but_secrets)
{
    ck_assert_str_eq(spec_encode(arena, &regiment, read_regiment(whole)),
                     quoted("{'title':'Buffs','story':' a\\n\\u0009b','id':'" AN_ID
                            "','raised':'1572-05-01',"
                            "'arm':'horse','men':500,'score':0.1,'elite':true,'extra':{'x':[1]},"
                            "'colonel':{'name':'Ann','rank':9},"
                            "'staff':[{'name':'Bo','rank':0},{'name':'Cy','rank':2}]}"));
}

START_TEST(absent_and_null_fields_and_blank_text_are_nothing)
{
    const Regiment *value = read_regiment("{'title':'  ','story':'','men':null,'staff':null}");
    ck_assert_str_eq(spec_encode(arena, &regiment, value),
                     quoted("{'title':null,'story':null,'id':null,'raised':null,'arm':null,"
                            "'men':0,'score':null,'elite':false,'extra':null,"
                            "'colonel':{'name':null,'rank':0},'staff':[]}"));
}

START_TEST(a_number_of_zero_differs_from_none)
{
    ck_assert(read_regiment("{'score':0}")->score.given);
    ck_assert(!read_regiment("{}")->score.given);
}

START_TEST(names_every_field_of_the_wrong_type)
{
    ck_assert_str_eq(faults("{'title':1,'story':[],'password':true,'id':1,'raised':1,'arm':1,"
                            "'men':'1','score':'1','elite':1,'extra':[],'colonel':'','staff':{}}"),
                     "/title This must be text.\n"
                     "/story This must be text.\n"
                     "/password This must be text.\n"
                     "/id Nothing has this id.\n"
                     "/raised This must be a real date, written like 2026-03-14.\n"
                     "/arm This must be foot, horse or guns.\n"
                     "/men This must be a whole number from 1 to 500.\n"
                     "/score This must be a number from -1.5 to 10.\n"
                     "/elite This must be true or false.\n"
                     "/extra This must be an object.\n"
                     "/colonel This must be an object.\n"
                     "/staff This must be a list of 1 to 2.");
}

START_TEST(refuses_ids_dates_and_choices_of_the_wrong_form)
{
    ck_assert_str_eq(faults("{'id':'7','raised':'2026-02-29','arm':''}"),
                     "/id Nothing has this id.\n"
                     "/raised This must be a real date, written like 2026-03-14.\n"
                     "/arm This must be foot, horse or guns.");
}

START_TEST(the_body_must_be_an_object)
{
    ck_assert_str_eq(faults("[]"), " This must be an object.");
    ck_assert_str_eq(faults("null"), " This must be an object.");
}

START_TEST(bounds_text_in_characters_after_trimming)
{
    ck_assert_str_eq(faults("{'title':' 🎲🎲🎲🎲🎲 '}"), "");
    ck_assert_str_eq(faults("{'title':'ab'}"), "");
    ck_assert_str_eq(faults("{'title':'abcdef'}"), "/title Use at most 5 characters; this has 6.");
    ck_assert_str_eq(faults("{'title':'🎲 '}"), "/title Use at least 2 characters.");
}

START_TEST(no_text_takes_a_nul_or_a_control_character)
{
    ck_assert_str_eq(faults("{'title':'a\\u0000','story':'\\u001b','password':'\\u007f'}"),
                     "/title This cannot hold a NUL or another control character.\n"
                     "/story This cannot hold a NUL or another control character.\n"
                     "/password This cannot hold a NUL or another control character.");
}

START_TEST(only_prose_takes_line_breaks)
{
    ck_assert_str_eq(faults("{'title':'a\\nb','story':'a\\r\\nb','password':'a\\tb'}"),
                     "/title This must be one line, with no tabs.\n"
                     "/password This must be one line, with no tabs.");
}

START_TEST(required_text_must_show_something)
{
    ck_assert_str_eq(decoding_faults(&officer, "{}"), "/name This is required.");
    ck_assert_str_eq(decoding_faults(&officer, "{'name':null}"), "/name This is required.");
    const char *const blanks[] = {"", "  ", "\\u200b\\u00a0", "\\u2028"};
    for (size_t i = 0; i < COUNT_OF(blanks); i++)
        ck_assert_str_eq(decoding_faults(&officer, text_format(arena, "{'name':'%s'}", blanks[i])),
                         "/name This cannot be blank.");
}

START_TEST(number_bounds_are_inclusive)
{
    ck_assert_str_eq(faults("{'men':1,'score':-1.5}"), "");
    ck_assert_str_eq(faults("{'men':500,'score':10}"), "");
    const char both[] = "/men This must be a whole number from 1 to 500.\n"
                        "/score This must be a number from -1.5 to 10.";
    ck_assert_str_eq(faults("{'men':0,'score':-1.51}"), both);
    ck_assert_str_eq(faults("{'men':501,'score':10.01}"), both);
}

START_TEST(an_integer_is_never_wrapped_or_rounded)
{
    const char *const numbers[] = {"4294967297", "18446744073709551617", "1e300", "2.5"};
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        ck_assert_str_eq(faults(text_format(arena, "{'men':%s}", numbers[i])),
                         "/men This must be a whole number from 1 to 500.");
}

START_TEST(three_is_three_with_or_without_a_point)
{
    const Regiment *value = read_regiment("{'men':3.0,'score':3}");
    ck_assert_int_eq(value->men, 3);
    ck_assert_double_eq(value->score.value, 3);
}

START_TEST(bounds_the_length_of_a_list)
{
    ck_assert_str_eq(faults("{'staff':[{'name':'a'}]}"), "");
    ck_assert_str_eq(faults("{'staff':[]}"), "/staff This must be a list of 1 to 2.");
    ck_assert_str_eq(faults("{'staff':[1,2,3]}"), "/staff This must be a list of 1 to 2.");
}

START_TEST(points_into_lists_and_objects)
{
    ck_assert_str_eq(faults("{'colonel':{},'staff':[null,{'name':'a','rank':10}]}"),
                     "/colonel/name This is required.\n"
                     "/staff/0 This must be an object.\n"
                     "/staff/1/rank This must be a whole number from 0 to 9.");
}

START_TEST(names_an_unknown_key_with_its_pointer_escaped)
{
    ck_assert_str_eq(faults("{'a/b~c':null}"),
                     "/a~1b~0c This is not known here. Check its spelling.");
}

START_TEST(keeps_the_first_hundred_faults)
{
    Buffer json = {.arena = arena};
    for (int i = 1; i <= 150; i++)
        buffer_add_text(&json, text_format(arena, "%c'k%d':0", i == 1 ? '{' : ',', i));
    buffer_add_char(&json, '}');
    ck_assert_str_eq(strrchr(faults(buffer_text(&json)), '\n'),
                     "\n/k100 This is not known here. Check its spelling.");
}

START_TEST(the_first_fault_is_the_errors_detail)
{
    const Error *error;
    spec_read(arena, &officer, "{\"x\":1}", 7, &error);
    ck_assert_str_eq(error->code, "invalid");
    ck_assert_str_eq(error->detail, "name: This is required.");
}

START_TEST(a_requests_schema_is_closed_and_has_its_bounds)
{
    JsonWriter json = jw_start(arena);
    spec_write_schema(&json, &officer);
    ck_assert_str_eq(jw_finish(&json),
                     quoted("'Officer':{'type':'object','properties':{"
                            "'name':{'type':'string','minLength':1,'maxLength':10},"
                            "'rank':{'type':['integer','null'],'minimum':0,'maximum':9,"
                            "'description':'9 is highest.'}},"
                            "'required':['name'],'additionalProperties':false}"));
}

START_TEST(a_replys_schema_is_open_and_requires_what_is_always_sent)
{
    static const Field fields[] = {
        {SHOWN("at", FIELD_INSTANT), .nullable = true},
        {SHOWN("new", FIELD_BOOL), .sometimes = true},
    };
    JsonWriter json = jw_start(arena);
    spec_write_schema(&json, &(Spec){REPLY_SPEC("Seen", fields)});
    ck_assert_str_eq(jw_finish(&json),
                     quoted("'Seen':{'type':'object','properties':{"
                            "'at':{'type':['string','null'],'format':'date-time'},"
                            "'new':{'type':'boolean'}},'required':['at']}"));
}

START_TEST(schemas_list_choices_and_refer_to_other_specs)
{
    ck_assert_str_eq(schema_of("arm", true),
                     quoted("{'type':['string','null'],'enum':['foot','horse','guns',null]}"));
    ck_assert_str_eq(schema_of("colonel", true),
                     quoted("{'anyOf':[{'$ref':'#/components/schemas/Officer'},{'type':'null'}]}"));
    ck_assert_str_eq(schema_of("staff", false),
                     quoted("{'type':'array','minItems':1,'maxItems':2,"
                            "'items':{'$ref':'#/components/schemas/Officer'}}"));
}

TESTS("spec", what_a_bulky_read_gives_outlives_its_tree,
      a_bulky_tree_has_only_the_room_that_is_left, decodes_every_kind,
      encodes_every_kind_but_secrets, absent_and_null_fields_and_blank_text_are_nothing,
      a_number_of_zero_differs_from_none, names_every_field_of_the_wrong_type,
      refuses_ids_dates_and_choices_of_the_wrong_form, the_body_must_be_an_object,
      bounds_text_in_characters_after_trimming, no_text_takes_a_nul_or_a_control_character,
      only_prose_takes_line_breaks, required_text_must_show_something, number_bounds_are_inclusive,
      an_integer_is_never_wrapped_or_rounded, three_is_three_with_or_without_a_point,
      bounds_the_length_of_a_list, points_into_lists_and_objects,
      names_an_unknown_key_with_its_pointer_escaped, keeps_the_first_hundred_faults,
      the_first_fault_is_the_errors_detail, a_requests_schema_is_closed_and_has_its_bounds,
      a_replys_schema_is_open_and_requires_what_is_always_sent,
      schemas_list_choices_and_refer_to_other_specs)
