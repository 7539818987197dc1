BUILD ?= build
CFLAGS ?= -O2 -g
WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wshadow
COMPILE = $(CC) -std=c11 $(WARNINGS) -Iinclude $(CPPFLAGS) $(CFLAGS) -MMD -MP

LIB_SOURCES := $(sort $(wildcard lib/*/*.c))
STATIC_LIB := $(BUILD)/lib/libgridpuzzle.a
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))

.PHONY: all check clean
.SECONDARY:
.SECONDEXPANSION:

all: $(STATIC_LIB) $(patsubst examples/%.c,$(BUILD)/examples/%,$(wildcard examples/*.c))

$(BUILD)/obj/lib/%.o: lib/%.c
	@mkdir -p $(@D)
	$(COMPILE) -Ilib -fPIC -fvisibility=hidden -c $< -o $@

$(STATIC_LIB): $(call objects,$(LIB_SOURCES))
	@mkdir -p $(@D)
	rm -f $@
	$(AR) rcs $@ $^

$(BUILD)/examples/%: examples/%.c $(STATIC_LIB)
	@mkdir -p $(@D)
	$(COMPILE) $(LDFLAGS) $< $(STATIC_LIB) -o $@

# Each folder of tests/ that has a *_test.c file is one Criterion program.
SUITES := $(sort $(patsubst tests/%/,%,$(dir $(wildcard tests/*/*_test.c))))
TEST_HELPERS := $(BUILD)/tests/libhelpers.a

$(BUILD)/obj/tests/%.o: tests/%.c
	@mkdir -p $(@D)
	$(COMPILE) -Ilib -Itests -c $< -o $@

$(TEST_HELPERS): $(call objects,$(wildcard tests/support/*.c tests/reference/*.c))
	@mkdir -p $(@D)
	rm -f $@
	$(AR) rcs $@ $^

$(addprefix $(BUILD)/tests/,$(SUITES)): $(BUILD)/tests/%: $$(call objects,$$(wildcard tests/$$*/*.c)) $(TEST_HELPERS) $(STATIC_LIB)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ -lcriterion -lm -o $@

check: $(addprefix check-,$(SUITES))

check-%: $(BUILD)/tests/%
	$< $(TEST_FLAGS)

clean:
	rm -rf $(BUILD)

-include $(wildcard $(BUILD)/obj/*/*/*.d $(BUILD)/examples/*.d)
