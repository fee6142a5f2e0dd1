#include "db/news.h"
#include "api/http/request.h"
#include "api/routes/brief_sides.h"
#include "api/routes/table.h"

typedef struct {
    const char *text;
} PostForm;

static const Field input_fields[] = {
    {PROSE_FIELD(PostForm, text), .required = true, .max = 1000,
     .about = "Plain text. Whoever can see the club can read it."},
};
static const Spec input_spec = {SPEC_OF(PostForm, "PostInput", input_fields)};

static const Field post_fields[] = {
    {SHOWN("id", FIELD_ID)},      {SHOWN("club", FIELD_ID)},
    {SHOWN("author", FIELD_ID)},  {SHOWN("author_name", FIELD_TEXT)},
    {SHOWN("text", FIELD_PROSE)}, {SHOWN("created_at", FIELD_INSTANT)},
};
static const Spec post_spec = {REPLY_SPEC("Post", post_fields)};

static const Field news_fields[] = {
    {SHOWN("id", FIELD_ID), .about = "For a post, the post's."},
    {SHOWN("kind", FIELD_CHOICE), .choices = news_kind_names},
    {SHOWN("at", FIELD_INSTANT), .about = "For a result, when it was first reported."},
    {SHOWN("campaign", FIELD_ID), .nullable = true},
    {SHOWN("campaign_name", FIELD_TEXT), .nullable = true},
    {SHOWN("player", FIELD_ID), .nullable = true, .about = "Who joined, or wrote the post."},
    {SHOWN("name", FIELD_TEXT), .nullable = true},
    {SHOWN("round", FIELD_INT), .nullable = true, .about = "Or a map's turn."},
    {SHOWN("winners", FIELD_TEXT), .list = true, .sometimes = true,
     .about = "The sides that won a map campaign."},
    {SHOWN("text", FIELD_PROSE), .nullable = true, .about = "The post, or the round's title."},
    {SHOWN("battle", FIELD_ID), .nullable = true},
    {SHOWN("sides", FIELD_OBJECT), .spec = &brief_side_spec, .list = true,
     .about = "The battle's, if there is one."},
};
static const Spec news_spec = {REPLY_SPEC("NewsItem", news_fields)};

static Reply list_news(Request *request)
{
    return reply_page(request, news_page(request->db, request->subject.id, &request->page));
}

static Reply create_post(Request *request)
{
    const PostForm *form = request->body;
    const Subject *club = &request->subject;
    return reply_with(post_add(request->db, club->id, club->actor.player, form->text));
}

static Reply get_post(Request *request)
{
    return reply_with(post_get(request->db, request->subject.id, id_in_path(request, "post")));
}

static Reply update_post(Request *request)
{
    const PostForm *form = request->body;
    const char *club = request->subject.id;
    subject_lock(request->db, club);
    Record post = post_get(request->db, club, id_in_path(request, "post"));
    const Error *error = post.json ? check_if_match_record(request, post) : &not_found;
    return error ? refuse(error) : reply_with(post_update(request->db, club, post.id, form->text));
}

static Reply delete_post(Request *request)
{
    bool found = post_delete(request->db, request->subject.id, id_in_path(request, "post"));
    return found ? reply_nothing() : refuse(&not_found);
}

// clang-format off
static const Route rows[] = {
    {"GET", API "/clubs/{club}/news", "listNews", "Read a club's news, newest first",
     "Confirmed results, rounds started, turns resolved, campaigns opened and closed, new members, "
     "and posts. Imported battles are left out.",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .elastic = true, .reply = &news_spec,
     .list_by = FIELD_ID, .handle = list_news},
    {"POST", API "/clubs/{club}/posts", "createPost", "Post to a club's news",
     .access = ACCESS_ORGANISER, .db = DB_WRITE, .body = &input_spec, .reply = &post_spec,
     .creates = API "/clubs/{club}/posts/{post}", .handle = create_post},
    {"GET", API "/clubs/{club}/posts/{post}", "getPost", "Read a post",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .reply = &post_spec, .handle = get_post},
    {"PUT", API "/clubs/{club}/posts/{post}", "updatePost", "Reword a post",
     .access = ACCESS_ORGANISER, .db = DB_WRITE, .body = &input_spec, .reply = &post_spec,
     .handle = update_post},
    {"DELETE", API "/clubs/{club}/posts/{post}", "deletePost", "Take down a post",
     .access = ACCESS_ORGANISER, .db = DB_WRITE, .handle = delete_post},
};
// clang-format on

const RouteGroup news_routes =
    ROUTE_GROUP("News", "A club's news follows its records, so a correction changes it too.", rows);
