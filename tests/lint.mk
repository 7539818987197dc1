# Formatting and static analysis of every C, header and shell file.

CLANG_FORMAT ?= clang-format
CLANG_TIDY ?= clang-tidy
SHELLCHECK ?= shellcheck

# $(call find_files,TESTS): the project's files that pass these tests of find(1).
find_files = $(sort $(shell find $(wildcard .ci include lib tests examples pkgconfig) \
    -name node_modules -prune -o -type f $(1) -print))

C_FILES := $(call find_files,-name '*.[ch]')
# A shell file ends in .sh, or has no extension and a shell on its first line.
SHELL_FILES = $(call find_files,-name '*.sh') \
    $(shell awk 'FNR == 1 && /^.!.*[\/ ](ba)?sh$$/ { print FILENAME }' $(call find_files,! -name '*.*') /dev/null)

# `make tidy/FILE` analyses one file. A fragment adds flags with `tidy/FOLDER/%: TIDY_FLAGS += ...`.
TIDY_TARGETS := $(addprefix tidy/,$(filter %.c,$(C_FILES)))
TIDY_FLAGS = -std=c11 -Iinclude -Ilib -Itests $(CPPFLAGS) $(CRITERION_CFLAGS)
# A header beside the file that includes it is seen under its absolute path.
TIDY_HEADERS := --header-filter='(^|/)(include/gridpuzzle|lib|tests|examples)/'
# The static analyser's usual 225,000 steps a function take four times as long. `make lint TIDY_STEPS=225000` asks for them.
TIDY_STEPS ?= 50000
TIDY_FLAGS += -Xclang -analyzer-config -Xclang max-nodes=$(TIDY_STEPS)

.PHONY: lint lint-format lint-tidy lint-shell format $(TIDY_TARGETS)

lint: ## Check all code with clang-format, clang-tidy and shellcheck
	@$(MAKE) $(IN_PARALLEL) --keep-going lint-format lint-shell lint-tidy

lint-format:
	@$(CLANG_FORMAT) --dry-run --Werror $(C_FILES)

lint-shell:
	@$(SHELLCHECK) --external-sources $(SHELL_FILES)

lint-tidy: $(TIDY_TARGETS)

# On success clang-tidy prints only a count of what it ignored in system headers.
$(TIDY_TARGETS): tidy/%:
	@findings=$$($(CLANG_TIDY) --quiet $(TIDY_HEADERS) $* -- $(TIDY_FLAGS) 2>&1) || \
	    { printf '%s\n' "$$findings"; exit 1; }

format: ## Reformat every C file and header
	@$(CLANG_FORMAT) -i $(C_FILES)
