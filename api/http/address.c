#include "api/http/address.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <string.h>

enum { IPV4_AT = 12, IPV4_BITS = 32, IPV6_BITS = 128, BLOCK_BYTES = 8 };

static const Network all_ipv4 = {{{[10] = 0xff, [11] = 0xff}}, IPV6_BITS - IPV4_BITS};

Address address_of_socket(const struct sockaddr *socket)
{
    Address address = all_ipv4.address;
    if (socket->sa_family == AF_INET6)
        memcpy(address.bytes, &((const struct sockaddr_in6 *)socket)->sin6_addr, sizeof address);
    else
        memcpy(address.bytes + IPV4_AT, &((const struct sockaddr_in *)socket)->sin_addr,
               sizeof(struct in_addr));
    return address;
}

bool address_parse(const char *text, size_t length, Address *address)
{
    char copy[INET6_ADDRSTRLEN] = "";
    if (length >= sizeof copy || memchr(text, '\0', length))
        return false;
    memcpy(copy, text, length);
    *address = all_ipv4.address;
    return inet_pton(AF_INET, copy, address->bytes + IPV4_AT) == 1 ||
           inet_pton(AF_INET6, copy, address->bytes) == 1;
}

bool network_parse(const char *text, size_t length, Network *network)
{
    const char *end = text + length;
    const char *slash = memchr(text, '/', length);
    network->bits = IPV6_BITS;
    if (!address_parse(text, slash ? (size_t)(slash - text) : length, &network->address))
        return false;
    if (!slash)
        return true;
    int most = memchr(text, ':', length) ? IPV6_BITS : IPV4_BITS;
    int bits = 0;
    for (const char *digit = slash + 1; digit < end; digit++) {
        bits = bits * 10 + (*digit - '0');
        if (*digit < '0' || *digit > '9' || bits > most)
            return false;
    }
    network->bits = IPV6_BITS - most + bits;
    return slash + 1 < end;
}

bool network_holds(Network network, Address address)
{
    size_t whole = (size_t)network.bits / 8;
    int rest = network.bits % 8;
    return memcmp(network.address.bytes, address.bytes, whole) == 0 &&
           (!rest || (network.address.bytes[whole] ^ address.bytes[whole]) >> (8 - rest) == 0);
}

AddressName address_name(Address address)
{
    AddressName name = {""};
    if (network_holds(all_ipv4, address))
        inet_ntop(AF_INET, address.bytes + IPV4_AT, name.text, sizeof name.text);
    else
        inet_ntop(AF_INET6, address.bytes, name.text, sizeof name.text);
    return name;
}

AddressName address_block(Address address)
{
    if (network_holds(all_ipv4, address))
        return address_name(address);
    memset(address.bytes + BLOCK_BYTES, 0, sizeof address - BLOCK_BYTES);
    AddressName name = address_name(address);
    memcpy(name.text + strlen(name.text), "/64", sizeof "/64");
    return name;
}
