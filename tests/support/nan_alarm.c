#include "support/nan_alarm.h"

#include "gpu/buffer.h"
#include "io/files/memory.h"
#include "support/fixture.h"
#include "support/gl_watch.h"

#include <string.h>

enum { ALARM_BINDING = 7 }; // also in the prelude

// It tests the bits, since a compiler may take isnan() to be false.
static const char PRELUDE[] =
    "layout(std430, binding = 7) buffer Alarm { uint alarm; };\n"
    "vec4 checked(vec4 value, uint place) {\n"
    "    if (any(equal(floatBitsToUint(value) & 0x7f800000u, uvec4(0x7f800000u)))) alarm = place;\n"
    "    return value;\n"
    "}\n"
    "#define packHalf2x16(value) packHalf2x16(checked((value).xyxy, 1u).xy)\n"
    "#define packUnorm4x8(value) packUnorm4x8(checked(value, 1u))\n"
    "#define packSnorm4x8(value) packSnorm4x8(checked(value, 1u))\n"
    "#define main unchecked_main\n";
static const char *const PLACES[] = {NULL, "a packed record", "a vertex", "a pixel"};

static Buffer alarm_word;

static const char *check_for(GLuint shader, const char *text) {
    GLint stage = 0;
    glGetShaderiv(shader, GL_SHADER_TYPE, &stage);
    if (stage == GL_VERTEX_SHADER)
        return gl_integer(GL_MAX_VERTEX_SHADER_STORAGE_BLOCKS) ? "checked(gl_Position, 2u);" : "";
    if (strstr(text, "IN_SURVEY\n#define")) return ""; // it writes no pixels
    if (strstr(text, "out vec4 pixel;")) return "checked(pixel, 3u);";
    if (strstr(text, "out vec4 sward_pixel;")) return "checked(sward_pixel, 3u);";
    if (strstr(text, "out vec4 texel;")) return "checked(texel, 3u);";
    return "";
}

GL_HOOK(void, ShaderSource,
        (GLuint shader, GLsizei count, const GLchar *const *texts, const GLint *lengths)) {
    assert_true(count == 1 && !lengths);
    const char *parts[] = {
        "#version 430 core\n",       PRELUDE,
        strchr(texts[0], '\n'),      "\n#undef main\nvoid main() { unchecked_main(); ",
        check_for(shader, texts[0]), " }\n"};
    real_ShaderSource(shader, COUNT_OF(parts), parts, NULL);
}

static void reset(void) {
    buffer_write(&(Gpu){0}, &alarm_word, &(GLuint){0}, sizeof(GLuint));
}

void nan_alarm_install(void) {
    GL_INSTALL(ShaderSource);
    reset();
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, ALARM_BINDING, alarm_word.id);
}

const char *nan_alarm_take(void) {
    GLuint place = 0;
    buffer_read(&alarm_word, &place, sizeof place);
    reset();
    return PLACES[place];
}
