# make run     set up, build and serve; HALL=1 serves the local network, PORT=N changes the port,
#              and ARGS="..." adds flags
# make test    set up, build with sanitizers, and run every test
# make bench   measure the release build against its targets; ONLY=core or ONLY=load picks a half,
#              and BATTLES=N and SECONDS=N size the load
# make lint    every linter and the type checker; `make format` mends the formatting
# make         build/adjutant
#
# Each of these first installs what it needs, then starts make again, since the rules in
# .make/build.mk ask pkg-config about libraries that may not have been there a moment before.

PORT ?= 8080
BATTLES := 1000000
SECONDS := 3
LISTEN := $(if $(filter-out 0,$(HALL)),--listen 0.0.0.0:$(PORT),$(if $(filter-out file,$(origin PORT)),--listen 127.0.0.1:$(PORT)))
BUILD := $(MAKE) --no-print-directory -f .make/build.mk $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell nproc))

.PHONY: all run test bench lint format clean
.NOTPARALLEL:

all:
	@.make/setup.sh build
	@$(BUILD) build/adjutant

run:
	@.make/setup.sh build run
	@$(BUILD) build/adjutant
	@exec build/adjutant serve --demo $(LISTEN) $(ARGS)

test:
	@.make/setup.sh build run test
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

lint format:
	@.make/setup.sh build lint
	@$(BUILD) $@

clean:
	rm -rf build
