#include "db/disk.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#define RESERVE "reserve"

uint64_t disk_free_bytes(int home)
{
    struct statvfs disk;
    if (fstatvfs(home, &disk) != 0 || disk.f_blocks == 0)
        return UINT64_MAX;
    return (uint64_t)disk.f_bavail * disk.f_frsize;
}

static uint64_t free_mib(int home)
{
    return disk_free_bytes(home) / MIB;
}

bool disk_is_full(int home)
{
    return free_mib(home) < DISK_MARGIN_MIB;
}

void disk_keep_reserve(int home)
{
    const off_t size = (off_t)DISK_RESERVE_MIB * MIB;
    struct stat held;
    if ((fstatat(home, RESERVE, &held, AT_SYMLINK_NOFOLLOW) == 0 && held.st_size == size) ||
        free_mib(home) < DISK_RESERVE_MIB + DISK_MARGIN_MIB)
        return;
    unlinkat(home, RESERVE, 0);
    int reserve = openat(home, RESERVE, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (reserve < 0)
        return;
    if (posix_fallocate(reserve, 0, size) != 0)
        unlinkat(home, RESERVE, 0);
    close(reserve);
}

void disk_drop_reserve(int home)
{
    unlinkat(home, RESERVE, 0);
}

void disk_spend_reserve(int home)
{
    if (free_mib(home) < DISK_RESERVE_MIB)
        disk_drop_reserve(home);
}
