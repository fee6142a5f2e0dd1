#include "api/listener.h"

#include "core/base/text.h"

#include <arpa/inet.h>
#include <errno.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <string.h>
#include <unistd.h>

static const char *url_of(Arena *arena, const char *host, const char *port)
{
    return text_format(arena, strchr(host, ':') ? "http://[%s]:%s" : "http://%s:%s", host, port);
}

/* Bridges and tunnels have addresses too, but the phones in the hall are not on them. */
static bool reaches_the_hall(const struct ifaddrs *interface)
{
    static const char *const virtual[] = {"docker", "br-", "virbr", "veth", "lxc", "vmnet", "vbox"};
    for (size_t i = 0; i < COUNT_OF(virtual); i++)
        if (text_starts_with(interface->ifa_name, virtual[i]))
            return false;
    return interface->ifa_addr && interface->ifa_addr->sa_family == AF_INET &&
           (interface->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK | IFF_POINTOPOINT)) == IFF_RUNNING;
}

static const char *find_hall_url(Arena *arena, const char *port)
{
    char host[NI_MAXHOST] = "";
    struct ifaddrs *interfaces;
    if (getifaddrs(&interfaces) != 0)
        return NULL;
    for (const struct ifaddrs *at = interfaces; at && !*host; at = at->ifa_next)
        if (reaches_the_hall(at))
            getnameinfo(at->ifa_addr, sizeof(struct sockaddr_in), host, sizeof host, NULL, 0,
                        NI_NUMERICHOST);
    freeifaddrs(interfaces);
    return *host ? url_of(arena, host, port) : NULL;
}

/* Returns the socket, or -1 with errno set. */
static int bind_and_listen(const struct addrinfo *address)
{
    int fd = socket(address->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (fd < 0)
        return -1;
    if (setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
        bind(fd, address->ai_addr, address->ai_addrlen) == 0 && listen(fd, SOMAXCONN) == 0)
        return fd;
    int cause = errno;
    close(fd);
    errno = cause;
    return -1;
}

static void find_urls(Arena *arena, const char *host, Listener *listener)
{
    struct sockaddr_storage bound;
    socklen_t size = sizeof bound;
    char address[NI_MAXHOST] = "";
    char port[NI_MAXSERV] = "";
    getsockname(listener->socket, (struct sockaddr *)&bound, &size);
    getnameinfo((struct sockaddr *)&bound, size, address, sizeof address, port, sizeof port,
                NI_NUMERICHOST | NI_NUMERICSERV);

    listener->url = listener->local_url = url_of(arena, host, port);
    if (text_equal(address, "0.0.0.0") || text_equal(address, "::")) {
        listener->local_url = url_of(arena, "127.0.0.1", port);
        listener->hall_url = find_hall_url(arena, port);
    } else if (!text_starts_with(address, "127.") && !text_equal(address, "::1")) {
        listener->hall_url = listener->url;
    } else {
        listener->loopback_only = true;
    }
}

const char *listener_open(Arena *arena, const char *host, const char *port, Listener *listener)
{
    const struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *addresses;
    int status = getaddrinfo(host, port, &hints, &addresses);
    if (status != 0)
        return text_format(arena, "cannot listen on %s: %s", host, gai_strerror(status));
    *listener = (Listener){.socket = bind_and_listen(addresses)};
    int cause = errno;
    freeaddrinfo(addresses);
    if (listener->socket < 0)
        return text_format(arena, "cannot listen on %s:%s: %s. Choose another with --listen", host,
                           port, strerror(cause));
    find_urls(arena, host, listener);
    return NULL;
}
