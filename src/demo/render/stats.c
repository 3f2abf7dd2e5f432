#include "demo/render/stats.h"

#define PASS_NAME(enumerator, name) name,

const char *pass_name(Pass pass) {
    static const char *const NAMES[] = {PASSES(PASS_NAME)};
    return NAMES[pass];
}
