# Plain programs for what Criterion cannot host: a small stack, and threads under ThreadSanitizer.

SMALL_STACK := $(BUILD)/tests/small-stack
THREADS := $(BUILD)/tests/threads

.PHONY: check-stack check-threads

check-stack: $(SMALL_STACK) ## Put the largest boards through every heavy call on a 64 KiB stack
	$<

check-threads: ## Use separate and shared handles from several threads, under ThreadSanitizer
	@$(MAKE) $(IN_PARALLEL) BUILD=$(BUILD)/tsan CFLAGS='-O1 -g -fsanitize=thread' $(BUILD)/tsan/tests/threads
	TSAN_OPTIONS=halt_on_error=1 $(BUILD)/tsan/tests/threads

$(SMALL_STACK): $(call objects,tests/limits/small_stack.c)
$(THREADS): $(call objects,tests/limits/threads.c $(SERIES_SOURCES))
$(SMALL_STACK) $(THREADS): $(call objects,tests/limits/queries.c) $(STATIC_LIB)
	$(call announce,LD) $(LINK) -pthread $(filter %.o,$^) $(STATIC_LIB) -o $@
