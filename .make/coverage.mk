# make coverage: how much of core/ the core's own tests run.

.PHONY: coverage
coverage: build/covered/tests-of-core
	find build/covered -name '*.gcda' -delete
	$<
	node .make/coverage.mjs build/covered/missed.txt $(patsubst %.c,build/covered/%.o,$(filter core/%,$(CORE)))

build/covered/tests-of-core: $(patsubst %.c,build/covered/%.o,$(CORE) $(CHECK) $(call find,tests/core,*.c))
	$(CC) --coverage -o $@ $^ $(call libraries,$(CORE_LIBRARIES) check)

build/covered/%.o: %.c | build/gen/statements.h
	mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(WARNINGS) -O0 $(if $(filter core/%,$<),--coverage) -MMD -MP -c -o $@ $<
