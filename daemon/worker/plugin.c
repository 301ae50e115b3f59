#include "worker/plugin.h"

#include "base/file.h"
#include "base/path.h"
#include "base/strings.h"
#include "model/puzzle.h"

#include <dlfcn.h>
#include <errno.h>
#include <link.h>
#include <string.h>

#define SIZE_THROUGH(type, member) (offsetof(type, member) + sizeof(((type *)nullptr)->member))

static bool is_valid_param_name(const char *name)
{
    static const char allowed_characters[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
    return name && *name && name[strspn(name, allowed_characters)] == '\0';
}

static char *copy_params(struct plugin *plugin)
{
    const char *cursor = (const char *)plugin->descriptor.params;
    if (plugin->descriptor.param_count > (cursor ? PLUGIN_MAX_PARAMS : 0))
        return string_format("it needs `params`, with at most %d entries", PLUGIN_MAX_PARAMS);

    for (uint32_t i = 0; cursor && i < plugin->descriptor.param_count; i++) {
        struct adventd_param *param = &plugin->params[i];
        size_t size;
        memcpy(&size, cursor, sizeof size);
        if (size < SIZE_THROUGH(struct adventd_param, max))
            return string_format("parameter %u needs .size = sizeof(struct adventd_param)", i + 1);
        memcpy(param, cursor, MIN(size, sizeof *param));
        cursor += size;

        if (!is_valid_param_name(param->name))
            return string_format("parameter %u needs a name of letters, digits, _ and -", i + 1);
        if (param->default_value < param->min || param->default_value > param->max)
            return string_format("the default of parameter %s is outside its range", param->name);
        for (uint32_t j = 0; j < i; j++)
            if (strcmp(plugin->params[j].name, param->name) == 0)
                return string_format("it declares parameter %s twice", param->name);
    }
    return nullptr;
}

static char *copy_descriptor(struct plugin *plugin, const struct adventd_descriptor *exported)
{
    if (!exported)
        return string_copy("adventd_plugin() returned NULL");
    if (exported->abi_version > ADVENTD_ABI_VERSION)
        return string_format("it needs plugin ABI %u, newer than this adventd's %d; upgrade "
                             "adventd, or rebuild it against the installed header",
                             exported->abi_version, ADVENTD_ABI_VERSION);
    if (exported->abi_version == 0 ||
        exported->size < SIZE_THROUGH(struct adventd_descriptor, solve))
        return string_copy("its descriptor needs .size = sizeof(struct adventd_descriptor) and "
                           ".abi_version = ADVENTD_ABI_VERSION");

    struct adventd_descriptor *descriptor = &plugin->descriptor;
    memcpy(descriptor, exported, MIN(exported->size, sizeof *descriptor));
    if (!puzzle_is_valid((struct puzzle){descriptor->year, descriptor->day}))
        return string_format("its descriptor has an invalid puzzle: year %u, day %u",
                             descriptor->year, descriptor->day);
    if (descriptor->parts < 1 || descriptor->parts > 2)
        return string_format("its descriptor declares %u parts, not 1 or 2", descriptor->parts);
    if (!descriptor->solve)
        return string_copy("its descriptor has no solve function");
    return copy_params(plugin);
}

char *plugin_load(struct plugin *plugin, const char *path)
{
    *plugin = (struct plugin){0};
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!library) {
        plugin->dlopen_failed = true;
        const char *reason = dlerror();
        size_t path_length = strlen(path);
        bool has_path_prefix =
            strncmp(reason, path, path_length) == 0 && reason[path_length] == ':';
        return string_copy(has_path_prefix ? reason + path_length + 2 : reason);
    }
    void *symbol = dlsym(library, "adventd_plugin");
    if (!symbol)
        return string_copy("it does not export adventd_plugin(), the entry point");

    const struct adventd_descriptor *(*entry_point)(void);
    memcpy(&entry_point, &symbol, sizeof entry_point);
    return copy_descriptor(plugin, entry_point());
}

/* Returns whether `bytes` is a truncated ELF file, which dlopen() would map and then crash on. */
static bool is_truncated(const char *bytes, size_t length)
{
    ElfW(Ehdr) header;
    if (length < sizeof header)
        return memcmp(bytes, ELFMAG, MIN(length, SELFMAG)) == 0;
    memcpy(&header, bytes, sizeof header);
    size_t section_table_size = (size_t)header.e_shnum * header.e_shentsize;
    return memcmp(bytes, ELFMAG, SELFMAG) == 0 &&
           (header.e_shoff > length || section_table_size > length - header.e_shoff);
}

char *plugin_load_bytes(struct plugin *plugin, const char *bytes, size_t length)
{
    if (is_truncated(bytes, length))
        return string_copy("the file is truncated");
    /*
     * `fd` stays open. dlopen() identifies libraries by path, so it would return this plugin for a
     * later plugin that reused the descriptor number.
     */
    int fd = file_create_in_memory("plugin", bytes, length);
    if (fd < 0)
        return string_format("cannot copy it into memory: %s", strerror(errno));
    return plugin_load(plugin, path_format_descriptor(fd).text);
}
