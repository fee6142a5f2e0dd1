#include "db/photos.h"
#include "api/routes/pictures.h"
#include "api/routes/table.h"
#include "db/battles.h"

enum { PHOTO_BODY_LIMIT = 2 * KIB * KIB };

static const Error not_your_photo =
    ERROR_OF(ERROR_FORBIDDEN, "not_your_photo",
             "Only whoever added a photo, or an organiser, can remove it.");

static const Field photo_fields[] = {
    {SHOWN("id", FIELD_ID)},
    {SHOWN("battle", FIELD_ID)},
    {SHOWN("player", FIELD_ID), .about = "Who added it."},
    {SHOWN("name", FIELD_TEXT)},
    {SHOWN("media_type", FIELD_TEXT)},
    {SHOWN("width", FIELD_INT)},
    {SHOWN("height", FIELD_INT)},
    {SHOWN("size", FIELD_INT), .about = "In bytes."},
    {SHOWN("url", FIELD_TEXT), .about = "The path of the image itself."},
    {SHOWN("created_at", FIELD_INSTANT)},
};
static const Spec photo_spec = {REPLY_SPEC("Photo", photo_fields)};

static Reply add_photo(Request *request)
{
    const Subject *subject = &request->subject;
    const Buffer *file = &request->http->body;
    subject_lock(request->db, subject->id); /* so that two at once cannot pass the limit */
    Battle battle = battle_load(request->db, subject->id);
    const Error *error = battle_forbids(&battle, subject->actor, ACTION_CORRECT);
    if (error)
        return refuse(error);
    Image image;
    error = image_strip(request->arena, file->bytes, file->length, &image);
    if (error)
        return refuse(error);

    Record photo = photo_add(request->db, subject->id, subject->actor.player, &image);
    if (!photo.json)
        return refuse(error_new(request->arena, ERROR_CONFLICT, "too_many_photos",
                                "A battle can have %d photos. Remove one to make room.",
                                MOST_PHOTOS));
    return reply_with(photo);
}

static Reply list_photos(Request *request)
{
    return reply_page(request, photo_page(request->db, request->subject.id, &request->page));
}

static Reply get_photo(Request *request)
{
    const char *id = id_in_path(request, "photo");
    return picture_wanted(request)
               ? reply_picture(request, "photo", photo_image(request->db, request->subject.id, id))
               : reply_with(photo_get(request->db, request->subject.id, id));
}

static Reply remove_photo(Request *request)
{
    const Actor *actor = &request->subject.actor;
    const char *id = id_in_path(request, "photo");
    const char *adder = photo_adder(request->db, request->subject.id, id);
    if (!adder)
        return refuse(&not_found);
    if (!actor->organiser && !text_equal(adder, actor->player))
        return refuse(&not_your_photo);
    photo_delete(request->db, id);
    return reply_nothing();
}

// clang-format off
static const Route rows[] = {
    {"POST", API "/battles/{battle}/photos", "addPhoto", "Add a photo to a battle",
     "For its players and the organisers. A battle can have 12. All metadata is removed, EXIF's "
     "orientation with the rest, so send it upright. The same image again gives the same photo.",
     .access = ACCESS_MEMBER, .visitors = true, .db = DB_WRITE, .body_limit = PHOTO_BODY_LIMIT,
     .takes_file = "A JPEG or PNG of at most 2 MiB, and 4,096 pixels each way.",
     .reply = &photo_spec, .creates = API "/battles/{battle}/photos/{photo}", .handle = add_photo},
    {"GET", API "/battles/{battle}/photos", "listPhotos", "List a battle's photos, oldest first",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .reply = &photo_spec, .list_by = FIELD_ID,
     .handle = list_photos},
    {"GET", API "/battles/{battle}/photos/{photo}", "getPhoto", "Read a photo",
     "It gives the image itself if Accept prefers an image, or with `format=image`.",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .query = &picture_query_spec, .reply = &photo_spec,
     .gives_file = picture_media_types + 1, .handle = get_photo},
    {"DELETE", API "/battles/{battle}/photos/{photo}", "removePhoto", "Remove a photo",
     "For whoever added it, or an organiser. It is erased.",
     .access = ACCESS_MEMBER, .visitors = true, .db = DB_WRITE, .handle = remove_photo},
};
// clang-format on

const RouteGroup photo_routes =
    ROUTE_GROUP("Photos", "Whoever can see a battle can see its photos.", rows);
