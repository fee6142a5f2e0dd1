# make fuzz: one libFuzzer program, which holds every target of tests/fuzz.

# An empty list is often NULL, and its end is then NULL + 0. gcc's UBSan allows that, and the next C
# standard defines it. This has clang's allow it too.
FUZZ_SANITIZE := $(SANITIZE) -fno-delete-null-pointer-checks
FUZZ_HELPERS := $(patsubst %,tests/core/%.c,armies games maps odd_lists random_campaign \
    random_play rough_play sample_lists shorthand tools zipped)

# A position-independent program can land on the memory that clang 14's ASan wants.
build/fuzz/fuzzer: $(patsubst %.c,build/fuzzed/%.o,$(CORE) $(DB) $(filter-out api/main.c,$(API)) \
    $(FUZZ_HELPERS) $(call find,tests/fuzz,*.c))
	mkdir -p $(@D)
	clang $(SANITIZE) -fsanitize=fuzzer -fprofile-instr-generate -no-pie -o $@ $^ \
	    $(call libraries,$(API_LIBRARIES))

# Handlers and the store are linked only for the route table. The arena looks for gcc's macro.
build/fuzzed/core/%.o build/fuzzed/api/http/%.o: WATCHED := $(FUZZ_SANITIZE) -D__SANITIZE_ADDRESS__ \
    -fsanitize=fuzzer-no-link -fno-sanitize-coverage=stack-depth \
    -fprofile-instr-generate -fcoverage-mapping
build/fuzzed/tests/%.o: WATCHED := $(FUZZ_SANITIZE)

build/fuzzed/%.o: %.c .make/fuzz.mk | build/gen/statements.h
	mkdir -p $(@D)
	clang $(LANGUAGE) $(WARNINGS) $(WATCHED) -MMD -MP -c -o $@ $<
