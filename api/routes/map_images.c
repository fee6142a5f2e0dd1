#include "db/map_images.h"
#include "api/maps/station.h"
#include "api/routes/pictures.h"
#include "api/routes/shapes.h"
#include "api/routes/table.h"

static const Field image_fields[] = {
    {SHOWN("id", FIELD_ID)},
    {SHOWN("media_type", FIELD_TEXT)},
    {SHOWN("width", FIELD_INT)},
    {SHOWN("height", FIELD_INT)},
    {SHOWN("size", FIELD_INT), .about = "In bytes."},
    {SHOWN("url", FIELD_TEXT), .about = "The path of the image itself."},
};
static const Spec image_spec = {REPLY_SPEC("MapImage", image_fields)};

static const Error in_use =
    ERROR_OF(ERROR_CONFLICT, "image_in_use", "A sheet shows this image. Take it off that first.");

static const Error *approach(Request *request, Station *station)
{
    const Error *error = station_take(request, station);
    return error ? error : forbids_drawing(station);
}

static Reply add_image(Request *request)
{
    const Buffer *file = &request->http->body;
    Station station;
    Image image;
    const Error *error = approach(request, &station);
    if (!error)
        error = image_strip(request->arena, file->bytes, file->length, &image);
    if (error)
        return refuse(error);
    Record added =
        map_image_add(request->db, request->subject.id, request->caller.viewer.account, &image);
    if (!added.json)
        return refuse(error_new(request->arena, ERROR_CONFLICT, "too_many_images",
                                "A campaign can have %d images. Remove one to make room.",
                                MOST_MAP_IMAGES));
    return reply_with(added);
}

static Reply list_images(Request *request)
{
    return reply_page(request, map_image_page(request->db, request->subject.id, &request->page));
}

static Reply get_image(Request *request)
{
    const char *id = id_in_path(request, "image");
    return picture_wanted(request)
               ? reply_picture(request, "map", map_image_load(request->db, request->subject.id, id))
               : reply_with(map_image_get(request->db, request->subject.id, id));
}

static Reply remove_image(Request *request)
{
    const char *id = id_in_path(request, "image");
    Station station;
    const Error *error = approach(request, &station);
    if (error || !map_image_get(request->db, request->subject.id, id).json)
        return refuse(error ? error : &not_found);
    const MapLayout *layout = &station.map->layout;
    for (size_t i = 0; i < layout->sheets_count; i++)
        if (text_equal(layout->sheets[i].picture.image, id))
            return refuse(&in_use);
    map_image_delete(request->db, request->subject.id, id);
    return reply_nothing();
}

#define IMAGE_PATH CAMPAIGN_PATH "/images/{image}"

// clang-format off
static const Route rows[] = {
    {"POST", CAMPAIGN_PATH "/images", "addMapImage", "Upload the club's own map",
     "For the umpire or an organiser. A campaign can have 20. It is known by its content, and all "
     "metadata is removed. The same image again gives the same record.",
     .access = ACCESS_MEMBER, .db = DB_WRITE, .body_limit = FILE_BODY_LIMIT,
     .takes_file = "A JPEG or PNG of at most 10 MiB, and 4,096 pixels each way.",
     .reply = &image_spec, .creates = IMAGE_PATH, .heavy = true, .handle = add_image},
    {"GET", CAMPAIGN_PATH "/images", "listMapImages", "List a campaign's images, oldest first",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .reply = &image_spec, .list_by = FIELD_ID,
     .handle = list_images},
    {"GET", IMAGE_PATH, "getMapImage", "Read an image",
     "It gives the image itself if Accept prefers an image, or with `format=image`.",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .query = &picture_query_spec, .reply = &image_spec,
     .gives_file = picture_media_types + 1, .handle = get_image},
    {"DELETE", IMAGE_PATH, "removeMapImage", "Remove an image that no sheet shows",
     .access = ACCESS_MEMBER, .db = DB_WRITE, .elastic = true, .handle = remove_image},
};
// clang-format on

const RouteGroup map_image_routes =
    ROUTE_GROUP("Map images", "A sheet of the layout lines its grid up on one.", rows);
