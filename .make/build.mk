# The build itself. The Makefile calls it once the tools and libraries are in place.

CORE_LIBRARIES := jansson libutf8proc gmp libzip expat libcmark
DB_LIBRARIES := $(CORE_LIBRARIES) libpq
API_LIBRARIES := $(DB_LIBRARIES) libmicrohttpd libsodium libqrencode zlib

CFLAGS ?= -O2 -g
# Debian's hardening comes first, so that flags of your own add to it and can still overrule it.
# Fortifying needs the optimiser, and a second definition of its level is an error.
FORTIFY := $(if $(findstring _FORTIFY_SOURCE,$(CPPFLAGS) $(CFLAGS))$(filter -O0,$(CFLAGS)),,\
    -D_FORTIFY_SOURCE=2)
RELEASE_CFLAGS := -O2 -fPIE -fstack-protector-strong -fstack-clash-protection -Wformat \
    -Werror=format-security $(FORTIFY) $(CPPFLAGS) $(CFLAGS)
RELEASE_LDFLAGS := -pie -Wl,-z,relro,-z,now $(CFLAGS) $(LDFLAGS)
SANITIZE := -O1 -g -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all \
    -fno-omit-frame-pointer
# Tables leave out the members that are zero, on purpose.
WARNINGS := -Wall -Wextra -Wshadow -Wvla -Wformat=2 -Wstrict-prototypes -Wmissing-prototypes \
    -Wno-missing-field-initializers $(if $(CI),-Werror)
LANGUAGE := -std=c17 -D_GNU_SOURCE -pthread -I. -Ibuild/gen \
    $(patsubst -I%,-isystem %,$(shell pkg-config --cflags $(API_LIBRARIES)))
# libcsv has no pkg-config file.
libraries = -pthread $(shell pkg-config --libs $(1)) -lcsv -lm

find = $(sort $(shell find $(1) -name node_modules -prune -o -type f -name '$(2)' -print))
CORE := $(call find,core,*.c) build/gen/catalogue_files.c build/gen/scenario_files.c
DB := $(call find,db,*.c) build/gen/statements.c build/gen/migration_files.c
API := $(call find,api,*.c) build/gen/web_files.c build/gen/demo_files.c

.DELETE_ON_ERROR:
.SECONDARY:
.SUFFIXES:
.PHONY: test-programs lint format lint-c-format lint-scripts lint-types lint-openapi lint-shell
ifndef V
.SILENT:
endif

# ---- Programs

build/adjutant: $(patsubst %.c,build/release/%.o,$(CORE) $(DB) $(API))
	echo "Linking $@"
	$(CC) $(RELEASE_LDFLAGS) -o $@ $^ $(call libraries,$(API_LIBRARIES))

build/bench: $(patsubst %.c,build/release/%.o,$(CORE) $(call find,tests/bench,*.c))
	$(CC) $(RELEASE_LDFLAGS) -o $@ $^ $(call libraries,$(CORE_LIBRARIES))

sanitized = $(patsubst %.c,build/sanitized/%.o,$(1))
CHECK := tests/support/check_main.c

build/tests/adjutant: LINKED := $(API_LIBRARIES)
build/tests/adjutant: $(call sanitized,$(CORE) $(DB) $(API))

# The core's tests link with neither libmicrohttpd nor libpq, which keeps it pure.
build/tests/core: LINKED := $(CORE_LIBRARIES) check
build/tests/core: $(call sanitized,$(CORE) $(CHECK) $(call find,tests/core,*.c))

build/tests/db: LINKED := $(DB_LIBRARIES) check
build/tests/db: $(call sanitized,$(CORE) $(DB) $(CHECK) $(call find,tests/db,*.c))

build/tests/api: LINKED := $(API_LIBRARIES) check
build/tests/api: $(call sanitized,$(CORE) $(DB) $(filter-out api/main.c,$(API)) $(CHECK) \
    $(call find,tests/api,*.c))

TEST_PROGRAMS := $(addprefix build/tests/,adjutant core db api)
$(TEST_PROGRAMS):
	mkdir -p $(@D)
	$(CC) $(SANITIZE) -o $@ $^ $(call libraries,$(LINKED))

test-programs: build/adjutant $(TEST_PROGRAMS) tests/node_modules/.package-lock.json

build/release/%.o: %.c | build/gen/statements.h
	mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(WARNINGS) $(RELEASE_CFLAGS) -MMD -MP -c -o $@ $<

build/sanitized/%.o: %.c | build/gen/statements.h
	mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(WARNINGS) $(SANITIZE) -MMD -MP -c -o $@ $<

include .make/tsan.mk

-include $(if $(wildcard build),$(call find,build,*.d))

# ---- What goes inside them

build/gen/statements.c build/gen/statements.h &: .make/statements.mjs $(wildcard db/*.sql)
	mkdir -p $(@D)
	node $< build/gen/statements $(filter %.sql,$^)

embed = mkdir -p $(@D) && node .make/embed.mjs $@ $(basename $(@F)) $(1)

build/gen/migration_files.c: .make/embed.mjs migrations $(wildcard migrations/*.sql)
	$(call embed,migrations $(filter %.sql,$^))

build/gen/catalogue_files.c: .make/embed.mjs $(wildcard core/rulesets/*/catalogues/*.json)
	$(call embed,core/rulesets $(filter %.json,$^))

build/gen/scenario_files.c: .make/embed.mjs $(wildcard core/map/scenarios/*.json)
	$(call embed,core/map/scenarios $(filter %.json,$^))

build/gen/demo_files.c: .make/embed.mjs $(wildcard api/demo/*.json)
	$(call embed,api/demo $(filter %.json,$^))

build/gen/web_files.c: .make/embed.mjs $(call find,web,*) web/node_modules/.package-lock.json
	node web/build.mjs build/web
	$(call embed,build/web $$(find build/web -type f))

%/node_modules/.package-lock.json: %/package-lock.json
	echo "Installing the npm packages of $<"
	cd $* && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
	touch $@

# ---- Lint

C_FILES := $(call find,core db api tests,*.[ch])
TOOLS := tests/node_modules/.package-lock.json
BIN := tests/node_modules/.bin
PRETTIER := $(BIN)/prettier --log-level warn --print-width 100 web tests .make '!tests/releases/*/*'
TIDIED := $(patsubst %.c,build/tidy/%.ok,$(filter %.c,$(C_FILES)))

lint: lint-c-format lint-shell lint-openapi lint-types lint-scripts $(TIDIED)
	echo "Lint found nothing."

format: $(TOOLS)
	clang-format -i $(C_FILES)
	$(PRETTIER) --write

lint-c-format:
	clang-format --dry-run --Werror $(C_FILES)

build/tidy/%.ok: %.c .clang-tidy $(filter %.h,$(C_FILES)) build/gen/statements.h
	clang-tidy --quiet $< -- $(LANGUAGE) $(WARNINGS) -fno-caret-diagnostics
	mkdir -p $(@D) && touch $@

lint-shell:
	shellcheck .ci/run .make/*.sh $(addprefix .make/package/,*.sh postinst prerm postrm)

build/openapi.json: build/adjutant
	$< openapi > $@

build/gen/api.d.ts: build/openapi.json $(TOOLS)
	$(BIN)/openapi-typescript $< --default-non-nullable=false --output $@ > /dev/null

lint-openapi: build/openapi.json $(TOOLS)
	REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true \
	    $(BIN)/redocly lint --config tests/redocly.yaml $<

lint-types: build/gen/api.d.ts
	$(BIN)/tsc --project web

lint-scripts: build/gen/api.d.ts
	$(BIN)/eslint --config tests/eslint.config.js --max-warnings 0 web tests .make
	$(PRETTIER) --check

include .make/coverage.mk .make/fuzz.mk
