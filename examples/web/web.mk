# The browser playground: the library as WebAssembly, and a static page round it.

WASM_CC ?= clang --target=wasm32-wasi
WASM_CFLAGS ?= -O2 -msimd128
NODE ?= node
PORT ?= 8000

WEB := $(BUILD)/web
WEB_SOURCES := $(wildcard examples/web/*.html examples/web/*.css examples/web/*.svg examples/web/src/*.js \
    examples/web/src/*/*.js)
WEB_LEVELS := $(sort $(wildcard examples/web/levels/*.txt)) $(sort $(wildcard examples/levels/*.txt))
WEB_COPIES := $(patsubst examples/web/%,$(WEB)/%,$(WEB_SOURCES))
WEB_BINDINGS := $(WEB)/src/library/gpz.js
WEB_FILES := $(WEB)/gridpuzzle.wasm $(WEB_BINDINGS) $(WEB)/samples.json $(WEB_COPIES)

WASM_COMPILE = $(WASM_CC) -std=c11 $(WARNINGS) -Iinclude -Ilib -fvisibility=hidden $(WASM_CFLAGS) -MMD -MP
WASM_OBJECTS := $(call objects,$(addprefix web/,$(LIB_SOURCES)))
WASM_FLAGS_STAMP := $(BUILD)/obj/web/flags
WASM_TRIAL := $(BUILD)/obj/web/trial.wasm
WEB_LEVELS_STAMP := $(BUILD)/obj/web/levels
$(eval $(call remember,$(WASM_FLAGS_STAMP),WASM_COMPILE))
$(eval $(call remember,$(WEB_LEVELS_STAMP),WEB_LEVELS))

.PHONY: web web-files serve

web: ## Build the browser playground into build/web
	@$(MAKE) $(IN_PARALLEL) web-files

web-files: $(WEB_FILES)
	@:

serve: web ## Build the playground and serve it on localhost; PORT is 8000
	@$(NODE) examples/web/serve.mjs $(WEB) $(PORT)

# A trial link, which says what to install before the library's files fail one by one.
$(WASM_TRIAL): $(WASM_FLAGS_STAMP)
	@echo 'int main(void) { return 0; }' | $(WASM_CC) -include stdlib.h -x c - -o $@ || { \
	    echo 'The playground needs clang for WebAssembly. On Debian 12:' \
	        'apt install clang lld wasi-libc libclang-rt-14-dev-wasm32' >&2; exit 1; }

$(BUILD)/obj/web/lib/%.o: lib/%.c $(WASM_TRIAL)
	$(call announce,CC) $(WASM_COMPILE) -c $< -o $@

# Exports what GPZ_API marks, and the heap through which the page passes structs and lists.
$(WEB)/gridpuzzle.wasm: $(WASM_OBJECTS) $(SOURCES_STAMP)
	$(call announce,LD) $(WASM_CC) -mexec-model=reactor $(WASM_OBJECTS) \
	    -Wl,--export-dynamic,--export=malloc,--export=free,--stack-first,-z,stack-size=262144,--strip-all -o $@

$(WEB_BINDINGS): examples/web/bindings.awk $(PUBLIC_HEADERS)
	$(call announce,GEN) awk -f $^ >$@

$(WEB)/samples.json: $(WEB_LEVELS) $(WEB_LEVELS_STAMP)
	$(call announce,GEN) mkdir -p $(WEB)/levels && cp $(WEB_LEVELS) $(WEB)/levels && \
	    echo '[$(patsubst %,"%",$(basename $(notdir $(WEB_LEVELS))))]' | sed 's/ /, /g' >$@

$(WEB_COPIES): $(WEB)/%: examples/web/%
	$(call announce,CP) cp $< $@
