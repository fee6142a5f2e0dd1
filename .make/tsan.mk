# `make tsan`: the server, and the C tests that have threads, built with ThreadSanitizer.

THREAD_SANITIZE := -O1 -g -fsanitize=thread
raced = $(patsubst %.c,build/tsan/objects/%.o,$(CORE) $(DB) $(1))

build/tsan/adjutant: $(call raced,$(API))
	$(CC) $(THREAD_SANITIZE) -o $@ $^ $(call libraries,$(API_LIBRARIES))

build/tsan/checks: $(call raced,$(filter-out api/main.c,$(API)) $(CHECK) $(call find,tests/api,*.c) \
    $(addprefix tests/db/,pool.c transaction.c test_database.c))
	$(CC) $(THREAD_SANITIZE) -o $@ $^ $(call libraries,$(API_LIBRARIES) check)

build/tsan/objects/%.o: %.c | build/gen/statements.h
	mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(WARNINGS) $(THREAD_SANITIZE) -MMD -MP -c -o $@ $<
