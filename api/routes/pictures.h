/* A route that gives either an image's record or the image itself. */
#pragma once

#include "api/http/request.h"
#include "core/formats/image.h"

/* JSON first. */
extern const char *const picture_media_types[];
extern const Spec picture_query_spec;

bool picture_wanted(const Request *request);

/* `name` has no ending. An image with no bytes is not found. */
Reply reply_picture(const Request *request, const char *name, Image image);
