# The interface that every later release must keep: functions and structs in interface.abi, constants in
# constants.txt. Both were recorded on x86-64 Linux.

ABI_BUILD := $(BUILD)/abi
ABI_FILES := $(ABI_BUILD)/interface.abi $(ABI_BUILD)/constants.txt

.PHONY: abi-check abi-baseline

abi-check: $(ABI_FILES) ## Compare the interface with the baseline: additions pass, changes fail
	abidiff --no-default-suppression --no-added-syms --harmless tests/abi/interface.abi $(ABI_BUILD)/interface.abi
	@if grep -vxFf $(ABI_BUILD)/constants.txt tests/abi/constants.txt; then \
	    echo 'These constants were changed or removed.' >&2; exit 1; \
	fi

abi-baseline: $(ABI_FILES) ## Record the interface as the baseline, for a release
	cp $^ tests/abi/

# Types come from debug information. What the handles hold is private, and paths and line numbers are left out.
$(ABI_BUILD)/interface.abi: FORCE
	@$(MAKE) $(IN_PARALLEL) -s BUILD=$(ABI_BUILD) CC=gcc CFLAGS='-O0 -g' shared
	$(call announce,GEN) abidw --headers-dir include/gridpuzzle --drop-private-types --exported-interfaces-only \
	    --drop-undefined-syms --no-corpus-path --no-comp-dir-path --no-show-locs --no-architecture --no-elf-needed \
	    --no-parameter-names --type-id-style hash --out-file $@ $(ABI_BUILD)/lib/$(SHARED_FILE)

$(ABI_BUILD)/constants.txt: $(PUBLIC_HEADERS) tests/abi/list-constants.sh
	$(call announce,GEN) tests/abi/list-constants.sh >$@
