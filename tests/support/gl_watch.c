#include "support/gl_watch.h"

#include "demo/platform/opengl.h"
#include "io/files/memory.h"
#include "support/fixture.h"

#include <stdio.h>
#include <string.h>

static GlWatcher *watch_before, *watch_after;
static bool inside_watcher;

static struct {
    const char *name;
    GLADapiproc function;
} stand_ins[32];
static size_t stand_in_count;
static GLADloadfunc driver_loader;

static GLADapiproc load_with_stand_ins(const char *name) {
    for (size_t i = 0; i < stand_in_count; i++)
        if (strcmp(stand_ins[i].name, name) == 0) return stand_ins[i].function;
    return driver_loader(name);
}

GLADapiproc gl_stand_in(const char *name, GLADapiproc stand_in) {
    context_open();
    if (!driver_loader) driver_loader = opengl_loader();
    assert_true(stand_in_count < COUNT_OF(stand_ins));
    stand_ins[stand_in_count].name = name;
    stand_ins[stand_in_count++].function = stand_in;
    return driver_loader(name);
}

void gl_reload(void) {
    Error error = {0};
    assert_succeeds(opengl_load(load_with_stand_ins, &error), error);
}

bool gl_is_texture(const GlUse *use) {
    return use->route & (GL_TEXTURE_FETCH_BARRIER_BIT | GL_SHADER_IMAGE_ACCESS_BARRIER_BIT) &&
           use->type != GL_UNSIGNED_INT_SAMPLER_BUFFER;
}

GLint gl_integer(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

GLint gl_resource(GLuint program, GLenum interface, GLint index, GLenum property) {
    GLint value = 0;
    glGetProgramResourceiv(program, interface, (GLuint)index, 1, &property, 1, NULL, &value);
    return value;
}

GLint gl_resource_count(GLuint program, GLenum interface) {
    GLint count = 0;
    glGetProgramInterfaceiv(program, interface, GL_ACTIVE_RESOURCES, &count);
    return count;
}

static GLint64 indexed(GLenum name, GLint index) {
    GLint64 value = 0;
    glGetInteger64i_v(name, (GLuint)index, &value);
    return value;
}

static GlUse *add_use(GlCommand *command, GLbitfield route, GLint64 object) {
    assert_true(command->use_count < (int)COUNT_OF(command->uses));
    GlUse *use = &command->uses[command->use_count++];
    *use = (GlUse){.route = route, .object = (GLuint)object, .end = 1};
    if (!object || gl_is_texture(use)) return use;
    glBindBuffer(GL_TEXTURE_BUFFER, use->object); // a target that the renderer binds no buffer to
    glGetBufferParameteri64v(GL_TEXTURE_BUFFER, GL_BUFFER_SIZE, &use->end);
    glBindBuffer(GL_TEXTURE_BUFFER, 0);
    return use;
}

static void note_stages(GlUse *use, GLuint program, GLenum interface, GLint index) {
    static const GLenum REFERENCED[] = {GL_REFERENCED_BY_VERTEX_SHADER,
                                        GL_REFERENCED_BY_FRAGMENT_SHADER,
                                        GL_REFERENCED_BY_COMPUTE_SHADER};
    for (int stage = 0; stage < SHADER_STAGES; stage++)
        use->stages[stage] = gl_resource(program, interface, index, REFERENCED[stage]);
}

static void add_blocks(GlCommand *command, GLenum interface, GLbitfield route, GLenum bound,
                       GLenum start, GLenum size) {
    for (GLint i = 0; i < gl_resource_count(command->program, interface); i++) {
        const GLint binding = gl_resource(command->program, interface, i, GL_BUFFER_BINDING);
        GlUse *use = add_use(command, route, indexed(bound, binding));
        use->binding = binding;
        use->block_bytes = gl_resource(command->program, interface, i, GL_BUFFER_DATA_SIZE);
        use->start = indexed(start, binding);
        if (indexed(size, binding)) use->end = use->start + indexed(size, binding);
        note_stages(use, command->program, interface, i);
    }
}

static GlUse *add_buffer_texture(GlCommand *command) {
    GLint buffer = 0, offset = 0, bytes = 0;
    glGetTexLevelParameteriv(GL_TEXTURE_BUFFER, 0, GL_TEXTURE_BUFFER_DATA_STORE_BINDING, &buffer);
    glGetTexLevelParameteriv(GL_TEXTURE_BUFFER, 0, GL_TEXTURE_BUFFER_OFFSET, &offset);
    glGetTexLevelParameteriv(GL_TEXTURE_BUFFER, 0, GL_TEXTURE_BUFFER_SIZE, &bytes);
    GlUse *use = add_use(command, GL_TEXTURE_FETCH_BARRIER_BIT, buffer);
    use->start = offset;
    use->end = use->start + bytes;
    return use;
}

static void add_textures(GlCommand *command) {
    const GLuint program = command->program;
    const GLint active_unit = gl_integer(GL_ACTIVE_TEXTURE);
    for (GLint i = 0; i < gl_resource_count(program, GL_UNIFORM); i++) {
        const GLint type = gl_resource(program, GL_UNIFORM, i, GL_TYPE);
        const bool image = type >= GL_IMAGE_1D && type <= GL_UNSIGNED_INT_IMAGE_2D_MULTISAMPLE;
        const bool buffer = type == GL_UNSIGNED_INT_SAMPLER_BUFFER;
        const bool multisampled = type == GL_SAMPLER_2D_MULTISAMPLE;
        const bool array = type == GL_SAMPLER_2D_ARRAY;
        if (!image && !buffer && !multisampled && !array && type != GL_SAMPLER_2D &&
            type != GL_SAMPLER_2D_SHADOW && type != GL_INT_SAMPLER_2D &&
            type != GL_UNSIGNED_INT_SAMPLER_2D)
            continue;
        GLint unit = 0;
        glGetUniformiv(program, gl_resource(program, GL_UNIFORM, i, GL_LOCATION), &unit);
        glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
        GlUse *use = buffer  ? add_buffer_texture(command)
                     : image ? add_use(command, GL_SHADER_IMAGE_ACCESS_BARRIER_BIT,
                                       indexed(GL_IMAGE_BINDING_NAME, unit))
                             : add_use(command, GL_TEXTURE_FETCH_BARRIER_BIT,
                                       gl_integer(multisampled ? GL_TEXTURE_BINDING_2D_MULTISAMPLE
                                                  : array      ? GL_TEXTURE_BINDING_2D_ARRAY
                                                               : GL_TEXTURE_BINDING_2D));
        use->binding = unit;
        use->type = type;
        note_stages(use, program, GL_UNIFORM, i);
    }
    glActiveTexture((GLenum)active_unit);
}

static void add_attributes(GlCommand *command) {
    for (GLint i = 0; i < gl_resource_count(command->program, GL_PROGRAM_INPUT); i++) {
        const GLint location = gl_resource(command->program, GL_PROGRAM_INPUT, i, GL_LOCATION);
        if (location < 0) continue; // built in
        GLint buffer = 0;
        glGetVertexAttribiv((GLuint)location, GL_VERTEX_ATTRIB_ARRAY_BUFFER_BINDING, &buffer);
        add_use(command, GL_VERTEX_ATTRIB_ARRAY_BARRIER_BIT, buffer)->binding = location;
    }
}

// `routes` names what it reads besides its program's own inputs.
static GlCommand shader_command(GLbitfield routes) {
    GlCommand command = {.program = (GLuint)gl_integer(GL_CURRENT_PROGRAM)};
    glGetObjectLabel(GL_PROGRAM, command.program, sizeof command.name, NULL, command.name);
    add_blocks(&command, GL_SHADER_STORAGE_BLOCK, GL_SHADER_STORAGE_BARRIER_BIT,
               GL_SHADER_STORAGE_BUFFER_BINDING, GL_SHADER_STORAGE_BUFFER_START,
               GL_SHADER_STORAGE_BUFFER_SIZE);
    add_blocks(&command, GL_UNIFORM_BLOCK, GL_UNIFORM_BARRIER_BIT, GL_UNIFORM_BUFFER_BINDING,
               GL_UNIFORM_BUFFER_START, GL_UNIFORM_BUFFER_SIZE);
    add_textures(&command);
    add_attributes(&command);
    if (routes & GL_ELEMENT_ARRAY_BARRIER_BIT)
        add_use(&command, GL_ELEMENT_ARRAY_BARRIER_BIT,
                gl_integer(GL_ELEMENT_ARRAY_BUFFER_BINDING));
    if (routes & GL_COMMAND_BARRIER_BIT)
        add_use(&command, GL_COMMAND_BARRIER_BIT, gl_integer(GL_DRAW_INDIRECT_BUFFER_BINDING));
    return command;
}

static GlCommand dispatch_command(GLuint x, GLuint y, GLuint z) {
    GlCommand command = shader_command(0);
    command.groups[0] = x;
    command.groups[1] = y;
    command.groups[2] = z;
    return command;
}

static GlCommand indirect_dispatch_command(void) {
    GlCommand command = shader_command(0);
    add_use(&command, GL_COMMAND_BARRIER_BIT, gl_integer(GL_DISPATCH_INDIRECT_BUFFER_BINDING));
    return command;
}

// The two copy targets, which are all that the renderer transfers through, name their own bindings.
static GlCommand transfer_command(const char *name, GLenum target) {
    GlCommand command = {0};
    snprintf(command.name, sizeof command.name, "%s", name);
    assert_true(target == GL_COPY_READ_BUFFER || target == GL_COPY_WRITE_BUFFER);
    add_use(&command, GL_BUFFER_UPDATE_BARRIER_BIT, gl_integer(target));
    return command;
}

static void tell(GlWatcher *watcher, const GlCommand *command) {
    if (!watcher || inside_watcher) return;
    inside_watcher = true;
    watcher(command);
    inside_watcher = false;
}

#define WATCHED(name, parameters, arguments, describe) \
    GL_HOOK(void, name, parameters) { \
        const GlCommand command = describe; \
        tell(watch_before, &command); \
        real_##name arguments; \
        tell(watch_after, &command); \
    }

// clang-format off
WATCHED(DispatchCompute, (GLuint x, GLuint y, GLuint z), (x, y, z), dispatch_command(x, y, z))
WATCHED(DispatchComputeIndirect, (GLintptr at), (at), indirect_dispatch_command())
WATCHED(DrawArrays, (GLenum mode, GLint first, GLsizei count), (mode, first, count),
        shader_command(0))
WATCHED(DrawArraysInstanced, (GLenum mode, GLint first, GLsizei count, GLsizei instances),
        (mode, first, count, instances), shader_command(0))
WATCHED(DrawArraysIndirect, (GLenum mode, const void *at), (mode, at),
        shader_command(GL_COMMAND_BARRIER_BIT))
WATCHED(DrawElements, (GLenum mode, GLsizei count, GLenum type, const void *at),
        (mode, count, type, at), shader_command(GL_ELEMENT_ARRAY_BARRIER_BIT))
WATCHED(DrawElementsInstanced,
        (GLenum mode, GLsizei count, GLenum type, const void *at, GLsizei instances),
        (mode, count, type, at, instances), shader_command(GL_ELEMENT_ARRAY_BARRIER_BIT))
WATCHED(DrawElementsIndirect, (GLenum mode, GLenum type, const void *at), (mode, type, at),
        shader_command(GL_ELEMENT_ARRAY_BARRIER_BIT | GL_COMMAND_BARRIER_BIT))
WATCHED(BufferSubData, (GLenum target, GLintptr at, GLsizeiptr bytes, const void *data),
        (target, at, bytes, data), transfer_command("glBufferSubData", target))
WATCHED(GetBufferSubData, (GLenum target, GLintptr at, GLsizeiptr bytes, void *data),
        (target, at, bytes, data), transfer_command("glGetBufferSubData", target))
WATCHED(CopyBufferSubData,
        (GLenum source, GLenum target, GLintptr from, GLintptr to, GLsizeiptr bytes),
        (source, target, from, to, bytes), transfer_command("glCopyBufferSubData", source))
// clang-format on

void gl_watch(GlWatcher *before, GlWatcher *after) {
    watch_before = before;
    watch_after = after;
    GL_INSTALL(DispatchCompute);
    GL_INSTALL(DispatchComputeIndirect);
    GL_INSTALL(DrawArrays);
    GL_INSTALL(DrawArraysInstanced);
    GL_INSTALL(DrawArraysIndirect);
    GL_INSTALL(DrawElements);
    GL_INSTALL(DrawElementsInstanced);
    GL_INSTALL(DrawElementsIndirect);
    GL_INSTALL(BufferSubData);
    GL_INSTALL(GetBufferSubData);
    GL_INSTALL(CopyBufferSubData);
}
