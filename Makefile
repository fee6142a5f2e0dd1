# make run     set up, build and serve; HALL=1 serves the local network, PORT=N changes the port,
#              and ARGS="..." adds flags
# make test    set up, build with sanitizers, and run every test
# make bench   measure the release build against its targets; ONLY=core or ONLY=load picks a half,
#              and BATTLES=N and SECONDS=N size the load
# make fuzz    fuzz each parser and the rules for ten minutes; ONLY=dice picks targets, and LENGTH=N
#              gives seconds, or LENGTH=short the run that CI makes
# make coverage  the share of core/ that its own tests run, which must be 95% of its lines
# make tsan    drive the server and its threaded tests under ThreadSanitizer
# make soak    a long mixed load on the release build; MINUTES=N and RATE=N size it
# make lint    every linter and the type checker; `make format` mends the formatting
# make         build/adjutant
# make install the program and its manual, under PREFIX and DESTDIR; `make uninstall` removes them
# make deb     build/adjutant_VERSION_ARCH.deb
# make test-clone      follow the README in a new clone of the last commit
# make record-release  add this version to tests/releases, for later builds to be tested against
#
# Each of these first installs what it needs, then starts make again, since the rules in
# .make/build.mk ask pkg-config about libraries that may not have been there a moment before.

PORT ?= 8080
PREFIX ?= /usr/local
BATTLES := 1000000
SECONDS := 3
LENGTH := 600
MINUTES := 20
RATE := 500
LISTEN := $(if $(filter-out 0,$(HALL)),--listen 0.0.0.0:$(PORT),$(if $(filter-out file,$(origin PORT)),--listen 127.0.0.1:$(PORT)))
BUILD := $(MAKE) --no-print-directory -f .make/build.mk $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell nproc))

.PHONY: all run test bench fuzz coverage lint format clean
.PHONY: install uninstall deb test-clone record-release
.PHONY: tsan soak
.NOTPARALLEL:

all:
	@.make/setup.sh build
	@$(BUILD) build/adjutant

run:
	@.make/setup.sh build run
	@$(BUILD) build/adjutant
	@exec build/adjutant serve --demo $(LISTEN) $(ARGS)

test:
	@.make/setup.sh build run test $(if $(shell command -v dpkg),deb)
	@$(BUILD) test-programs
	@node tests/support/run.js $(ONLY)

bench: CORE_PART := $(filter core,$(or $(ONLY),core))
bench: LOAD_PARTS := $(filter-out core,$(or $(ONLY),load))
bench:
	@.make/setup.sh build $(if $(LOAD_PARTS),run bench)
	@$(BUILD) $(if $(CORE_PART),build/bench) $(if $(LOAD_PARTS),build/adjutant tests/node_modules/.package-lock.json)
	@status=0; \
	$(if $(CORE_PART),build/bench || status=1;) \
	$(if $(LOAD_PARTS),node tests/bench/load/run.js $(BATTLES) $(SECONDS) $(filter-out load,$(LOAD_PARTS)) || status=1;) \
	exit $$status

fuzz:
	@.make/setup.sh build fuzz
	@$(BUILD) build/fuzz/fuzzer
	@node tests/fuzz/run.js $(LENGTH) $(ONLY)

coverage:
	@.make/setup.sh build coverage
	@$(BUILD) $@

tsan:
	@.make/setup.sh build run test
	@$(BUILD) build/tsan/adjutant build/tsan/checks tests/node_modules/.package-lock.json
	@node tests/soak/races.js

soak:
	@.make/setup.sh build run
	@$(BUILD) build/adjutant tests/node_modules/.package-lock.json
	@node tests/soak/soak.js $(MINUTES) $(RATE)

lint format:
	@.make/setup.sh build lint
	@$(BUILD) $@

install uninstall: export PREFIX := $(PREFIX)
install uninstall: export DESTDIR := $(DESTDIR)

# Under sudo it builds nothing, since root may lack your Node and would leave files that you cannot
# replace.
install:
	@if $(BUILD) --question build/adjutant 2>/dev/null; then :; \
	elif [ "$$(id -u)" = 0 ] && [ "$${SUDO_UID:-0}" != 0 ]; then \
	    echo "build/adjutant is missing or out of date. Run make first, without sudo." >&2; exit 1; \
	else $(MAKE) --no-print-directory all; fi
	@.make/package/install.sh install

uninstall:
	@.make/package/install.sh uninstall

deb:
	@.make/setup.sh build deb
	@$(BUILD) build/adjutant
	@.make/package/deb.sh

test-clone:
	@.make/setup.sh build run clone
	@node tests/clone.js

record-release:
	@.make/setup.sh build run
	@$(BUILD) build/adjutant tests/node_modules/.package-lock.json
	@node tests/releases/record.js

clean:
	rm -rf build
