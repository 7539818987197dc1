# The driver through which play_terminal_test.sh gives gridpuzzle-play a pseudo-terminal.

PLAY_DRIVER := $(BUILD)/tests/play-driver

$(PLAY_DRIVER): $(call objects,tests/programs/play_driver.c)
	$(call announce,LD) $(LINK) $^ -o $@

run/tests/programs/play_terminal_test.sh: $(PLAY_DRIVER)
