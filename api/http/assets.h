/* The pages: one HTML shell, and the scripts, styles and fonts that it loads. */
#pragma once

#include "api/http/message.h"
#include "core/base/embedded.h"

/* The built front end. A file that compresses has a twin whose name ends in .gz. */
extern const EmbeddedFiles web_files;

/* The file at this path, or the shell for what could be a page's address. NULL otherwise. */
const EmbeddedFile *asset_for(const char *path);

void asset_respond(const HttpRequest *http, const EmbeddedFile *file, HttpResponse *response);
