/* Loads a plug-in and calls its plugin_main, as a game engine would. */
#include <dlfcn.h>
#include <stdio.h>
#include <string.h>

int main(int argc, char **argv)
{
    if (argc != 2) return 2;
    void *plugin = dlopen(argv[1], RTLD_NOW);
    void *symbol = plugin ? dlsym(plugin, "plugin_main") : NULL;
    if (!symbol) {
        fprintf(stderr, "%s\n", dlerror());
        return 1;
    }
    int (*plugin_main)(void);
    memcpy(&plugin_main, &symbol, sizeof plugin_main);
    return plugin_main();
}
