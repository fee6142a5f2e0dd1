FROM debian:12-slim AS build
WORKDIR /src
# The packages come first, so that a change to the code does not install them again.
COPY .make/setup.sh .make/
RUN apt-get update \
    && apt-get install -y --no-install-recommends make \
    && .make/setup.sh build
COPY . .
RUN make && strip build/adjutant

# It has no PostgreSQL server, so it needs DATABASE_URL. docker-compose.yml gives it one.
# The client programs are for backup and restore, and must be no older than that server.
FROM debian:12-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends \
        libcmark0.30.2 libcsv3 libexpat1 libgmp10 libjansson4 libmicrohttpd12 libpq5 libqrencode4 \
        libsodium23 libutf8proc2 libzip4 postgresql-client-15 zlib1g \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --create-home --shell /usr/sbin/nologin adjutant
COPY --from=build /src/build/adjutant /usr/local/bin/adjutant
USER 10001:10001
WORKDIR /home/adjutant
ENV ADJUTANT_LISTEN=0.0.0.0:8080
EXPOSE 8080
# bash can make the request itself, which saves installing curl.
HEALTHCHECK --interval=15s --timeout=10s --start-period=30s \
    CMD ["bash", "-c", "exec 3<>/dev/tcp/127.0.0.1/${ADJUTANT_LISTEN##*:} && printf 'GET /readyz HTTP/1.0\\r\\n\\r\\n' >&3 && read -r _ status _ <&3 && [ \"$status\" = 200 ]"]
ENTRYPOINT ["adjutant"]
CMD ["serve"]
