# `docker compose up` serves http://localhost:8080. The first account needs the set-up code, which
# `docker compose logs adjutant` shows. These can be set in the environment or in a .env file:
#
#   ADJUTANT_PORT        the port on this machine, 8080 by default
#   ADJUTANT_PUBLIC_URL  the address that others use, for invitations and QR codes; set it
#                        whenever that is not http://localhost:8080
#   POSTGRES_PASSWORD    the database's password, which it takes only when it is first made

services:
  adjutant:
    build: .
    restart: unless-stopped
    depends_on:
      database:
        condition: service_healthy
    environment:
      DATABASE_URL: postgresql://adjutant@database/adjutant
      # Apart from the URL, where some characters would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:-adjutant}
      ADJUTANT_PUBLIC_URL: ${ADJUTANT_PUBLIC_URL:-http://localhost:8080}
    ports:
      - "${ADJUTANT_PORT:-8080}:8080"
    volumes:
      # The one place where `adjutant backup` can write.
      - backups:/home/adjutant
    # Its health check is in the Dockerfile. It drains for up to ten seconds.
    stop_grace_period: 20s
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  # It publishes no port: only the service above can reach it.
  database:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: adjutant
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-adjutant}
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --locale=C.UTF-8 --data-checksums
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that first makes the database answers only on its socket.
      test: [CMD, pg_isready, --quiet, --host=127.0.0.1, --username=adjutant]
      interval: 5s
      timeout: 5s
      retries: 12
      start_period: 30s

volumes:
  backups:
  database:
