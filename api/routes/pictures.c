#include "api/routes/pictures.h"

const char *const picture_media_types[] = {"application/json", "image/jpeg", "image/png", NULL};

typedef struct {
    unsigned format;
} PictureQuery;

static const char *const format_names[] = {"", "image", NULL};
static const Field query_fields[] = {
    {CHOICE_FIELD(PictureQuery, format, format_names),
     .about = "In place of an Accept header, for a link."},
};
const Spec picture_query_spec = {SPEC_OF(PictureQuery, "PictureQuery", query_fields)};

bool picture_wanted(const Request *request)
{
    return ((const PictureQuery *)request->query)->format ||
           http_preferred_type(request->http, picture_media_types);
}

Reply reply_picture(const Request *request, const char *name, Image image)
{
    if (!image.bytes)
        return refuse(&not_found);
    const char *ending = text_equal(image.media_type, "image/png") ? "png" : "jpg";
    return reply_file((Download){image.media_type,
                                 text_format(request->arena, "%s.%s", name, ending), image.bytes,
                                 image.length, .is_picture = true});
}
