#include "db/data_owner.h"

#include "core/base/text.h"

#include <sys/fsuid.h>
#include <sys/stat.h>
#include <unistd.h>

void data_owner_assume(Arena *arena, const char *data_dir)
{
    struct stat directory;
    struct stat lock;
    if (geteuid() != 0 || stat(data_dir, &directory) != 0 || directory.st_uid == 0)
        return;
    /* Data that root began stays root's, whoever's directory it is in. */
    if (lstat(text_format(arena, "%s/lock", data_dir), &lock) == 0 && lock.st_uid == 0)
        return;
    setfsgid(directory.st_gid);
    setfsuid(directory.st_uid);
    if (stat(data_dir, &directory) != 0) /* the way there is closed to its owner */
        data_owner_resign();
}

bool data_owner_is_overruled(const char *data_dir)
{
    struct stat directory;
    int file_user = setfsuid((uid_t)-1); /* which changes nothing */
    return file_user == 0 && (stat(data_dir, &directory) != 0 || directory.st_uid != 0);
}

void data_owner_resign(void)
{
    setfsuid(geteuid());
    setfsgid(getegid());
}
