#define _XOPEN_SOURCE 700
#include "save_file.h"

#include "../common/level_file.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *objection_to(saved_game found, saved_game known)
{
    if (found.length == 0) return NULL;
    if (found.length == known.length && memcmp(found.bytes, known.bytes, (size_t)found.length) == 0) return NULL;
    game other = {0};
    gpz_status status = game_load(&other, found, 0);
    game_end(&other);
    if (status == GPZ_ERROR_NOT_A_SAVE) return "is not a save";
    if (status == GPZ_ERROR_TRUNCATED || status == GPZ_ERROR_CORRUPT) return "is a damaged save";
    return "holds another game";
}

const char *save_file_objection(const save_file *file)
{
    struct stat facts;
    if (stat(file->path, &facts) != 0 || !S_ISREG(facts.st_mode)) return NULL; /* nothing there, or writing refuses */
    gpz_text_error error;
    saved_game found = {0};
    found.bytes = (uint8_t *)read_level_file(file->path, &found.length, &error);
    const char *objection = found.bytes ? objection_to(found, file->known) : "cannot be read as a save";
    free(found.bytes);
    return objection;
}

static bool write_all(int file, saved_game save)
{
    for (int32_t done = 0; done < save.length;) {
        ssize_t written = write(file, save.bytes + done, (size_t)(save.length - done));
        if (written < 0) return false;
        done += (int32_t)written;
    }
    return true;
}

/* Makes the renaming last through a power cut, where the file system can. */
static void sync_folder_of(char *path)
{
    int folder = open(dirname(path), O_RDONLY);
    if (folder < 0) return;
    fsync(folder);
    close(folder);
}

/* Writes a new file beside the old one, and renames it over that. Returns 0 or an errno. */
static int replace(const char *path, mode_t mode, saved_game save)
{
    size_t size = strlen(path) + sizeof ".XXXXXX";
    char *draft = need_memory(1, size);
    snprintf(draft, size, "%s.XXXXXX", path);
    int file = mkstemp(draft), failure = 0;
    if (file < 0 || !write_all(file, save) || fsync(file) != 0) failure = errno;
    if (file >= 0) {
        fchmod(file, mode); /* not every file system has modes */
        if (close(file) != 0 && !failure) failure = errno;
        if (!failure && rename(draft, path) != 0) failure = errno;
        if (failure) unlink(draft);
    }
    if (!failure) sync_folder_of(draft);
    free(draft);
    return failure;
}

/* Signals wait, so that none leaves a draft behind. A limit on file sizes is then an error like any other. */
static int replace_undisturbed(const char *path, mode_t mode, saved_game save)
{
    sigset_t all, before;
    sigfillset(&all);
    signal(SIGXFSZ, SIG_IGN);
    sigprocmask(SIG_BLOCK, &all, &before);
    int failure = replace(path, mode, save);
    sigprocmask(SIG_SETMASK, &before, NULL);
    return failure;
}

/* A link stays a link, and a file keeps its mode. */
static const char *write_save(const char *path, saved_game save)
{
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) return "it is not an ordinary file";
    if (exists && access(path, W_OK) != 0) return strerror(errno);
    mode_t mask = umask(0);
    umask(mask);
    char *target = realpath(path, NULL);
    int failure = replace_undisturbed(target ? target : path, exists ? old.st_mode & 0777 : 0666 & ~mask, save);
    free(target);
    return failure ? strerror(failure) : NULL;
}

const char *save_file_write(save_file *file, saved_game save)
{
    const char *failure = write_save(file->path, save);
    free(failure ? save.bytes : file->known.bytes);
    if (!failure) file->known = save;
    return failure;
}
