/* Links that carry a secret. It goes after the #, which browsers keep out of requests and logs. */
#pragma once

#define INVITE_LINK "%s/join#%s"
#define RESET_LINK "%s/reset#%s"
#define ARMY_LINK "%s/shared#%s"
