#include "support/host.h"

#include "demo/platform/opengl.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const GLenum ATTACHMENTS[] = {GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1,
                                     GL_COLOR_ATTACHMENT2, GL_DEPTH_ATTACHMENT};

static HostCanvas canvas_create(int width, int height, int samples) {
    HostCanvas canvas = {.width = width, .height = height, .samples = samples};
    glGenFramebuffers(1, &canvas.framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, canvas.framebuffer);
    glGenRenderbuffers(HOST_COLOURS + 1, canvas.buffers);
    for (int i = 0; i <= HOST_COLOURS; i++) {
        glBindRenderbuffer(GL_RENDERBUFFER, canvas.buffers[i]);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples > 1 ? samples : 0,
                                         i < HOST_COLOURS ? GL_RGBA32F : GL_DEPTH_COMPONENT32F,
                                         width, height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, ATTACHMENTS[i], GL_RENDERBUFFER,
                                  canvas.buffers[i]);
    }
    assert_int_equal(glCheckFramebufferStatus(GL_FRAMEBUFFER), GL_FRAMEBUFFER_COMPLETE);
    return canvas;
}

static void canvas_destroy(HostCanvas *canvas) {
    glDeleteFramebuffers(1, &canvas->framebuffer);
    glDeleteRenderbuffers(HOST_COLOURS + 1, canvas->buffers);
}

void host_resize(Host *host, int width, int height, int samples) {
    canvas_destroy(&host->canvas);
    canvas_destroy(&host->resolved);
    host->resolved = canvas_create(width, height, 1);
    host->canvas = canvas_create(width, height, samples);
    host_clear(host);
}

SwardDesc host_desc(void) {
    context_open();
    return (SwardDesc){.load_gl = (SwardGlLoader)opengl_loader()};
}

Host *host_open_with(SwardDesc desc) {
    Host *host = calloc(1, sizeof *host);
    if (!host) abort();
    SwardError error;
    host->sward = sward_create(&desc, &error);
    if (!host->sward) fail_msg("%s", error.message);
    glGenVertexArrays(1, &host->vertex_array);
    host_resize(host, HOST_WIDTH, HOST_HEIGHT, 1);
    return host;
}

static void set_each(Host *host, const char *setting, va_list rest) {
    for (; setting; setting = va_arg(rest, const char *)) {
        char name[64];
        const int length = (int)strcspn(setting, "=");
        snprintf(name, sizeof name, "%.*s", length, setting);
        assert_true(setting[length]);
        assert_sward(host, sward_set(host->sward, name, setting + length + 1));
    }
}

void host_set(Host *host, const char *setting, ...) {
    va_list rest;
    va_start(rest, setting);
    set_each(host, setting, rest);
    va_end(rest);
}

Host *host_open(const char *setting, ...) {
    Host *host = host_open_with(host_desc());
    host_set(host, "grass.density=20", "grass.width=0.05", "grass.distance=30", NULL);
    va_list rest;
    va_start(rest, setting);
    set_each(host, setting, rest);
    va_end(rest);
    return host;
}

void host_close(Host *host) {
    sward_destroy(host->sward);
    glUseProgram(0);
    glDeleteProgram(host->terrain);
    glDeleteVertexArrays(1, &host->vertex_array);
    canvas_destroy(&host->canvas);
    canvas_destroy(&host->resolved);
    for (size_t i = 0; i < host->owned_count; i++)
        free(host->owned[i]);
    free(host->owned);
    free(host);
    assert_gl_silent();
}

void *host_take(Host *host, size_t count, size_t size) {
    void **owned = realloc(host->owned, (host->owned_count + 1) * sizeof *owned);
    void *block = calloc(count + 1, size);
    if (!owned || !block) abort();
    host->owned = owned;
    return owned[host->owned_count++] = block;
}

SwardGroundDesc host_hills(Host *host, double size, int samples, float height) {
    float *heights = host_take(host, (size_t)samples * (size_t)samples, sizeof *heights);
    for (int row = 0; row < samples; row++)
        for (int column = 0; column < samples; column++) {
            const double x = size * column / (samples - 1), z = size * row / (samples - 1);
            heights[row * samples + column] =
                (float)(height *
                        (0.7 * sin(0.23 * x + 1) * cos(0.31 * z) + 0.3 * sin(0.17 * x + 0.41 * z)));
        }
    return (SwardGroundDesc){
        .size = {size, size}, .heights = heights, .columns = samples, .rows = samples};
}

int host_mask_bytes(SwardMaskKind kind) {
    return kind == SWARD_COLOR ? 4 : kind == SWARD_LEAN ? 2 : 1;
}

SwardMask host_mask(Host *host, SwardMaskKind kind, int columns, int rows, int variant) {
    const int bytes = host_mask_bytes(kind);
    uint8_t *texels = host_take(host, (size_t)columns * (size_t)rows, (size_t)bytes);
    for (int i = 0; i < columns * rows * bytes; i++) {
        const int column = i / bytes % columns, row = i / bytes / columns;
        const float phase = (float)(i % bytes + 2 * (int)kind + 5 * variant);
        const float wave = sinf(19.0f * (float)column / (float)columns + phase) *
                           sinf(16.0f * (float)row / (float)rows + 1.7f * phase);
        texels[i] = byte_from_unit(kind <= SWARD_HEIGHT ? 0.65f + wave : 0.5f + 0.4f * wave);
    }
    return (SwardMask){.texels = texels, .columns = columns, .rows = rows};
}

static void *copy_part(Host *host, const void *whole, int columns, SwardRegion part, size_t bytes) {
    char *copy = host_take(host, (size_t)part.columns * (size_t)part.rows, bytes);
    for (int row = 0; row < part.rows; row++)
        memcpy(copy + bytes * row * part.columns,
               (const char *)whole + bytes * ((part.row + row) * columns + part.column),
               bytes * part.columns);
    return copy;
}

SwardGroundDesc host_cut(Host *host, SwardGroundDesc whole, SwardRegion samples) {
    const double across = whole.size[0] / (whole.columns - 1),
                 down = whole.size[1] / (whole.rows - 1);
    SwardGroundDesc part = whole;
    part.size[0] = across * (samples.columns - 1);
    part.size[1] = down * (samples.rows - 1);
    part.center[0] += across * samples.column + (part.size[0] - whole.size[0]) / 2;
    part.center[2] += down * samples.row + (part.size[1] - whole.size[1]) / 2;
    part.columns = samples.columns;
    part.rows = samples.rows;
    part.heights = copy_part(host, whole.heights, whole.columns, samples, sizeof(float));
    for (SwardMaskKind kind = 0; kind < SWARD_MASK_COUNT; kind++)
        if (whole.masks[kind].texels)
            part.masks[kind] =
                (SwardMask){.texels = copy_part(host, whole.masks[kind].texels, whole.columns,
                                                samples, (size_t)host_mask_bytes(kind)),
                            .columns = samples.columns,
                            .rows = samples.rows};
    return part;
}

SwardGround *host_add(Host *host, SwardGroundDesc desc) {
    SwardGround *ground = sward_add_ground(host->sward, &desc);
    assert_sward(host, ground);
    assert_true(host->piece_count < HOST_MOST_PIECES);
    host->pieces[host->piece_count++] = (HostPiece){ground, desc};
    return ground;
}

void host_add_in_pieces(Host *host, SwardGroundDesc whole, const int *cuts, int count) {
    for (int z = 0; z < count; z++)
        for (int x = 0; x < count; x++) {
            const int left = x ? cuts[x - 1] : 0, top = z ? cuts[z - 1] : 0;
            const int right = x + 1 < count ? cuts[x] : whole.columns - 1;
            const int bottom = z + 1 < count ? cuts[z] : whole.rows - 1;
            host_add(host,
                     host_cut(host, whole,
                              (SwardRegion){left, top, right - left + 1, bottom - top + 1, 0}));
        }
}

void host_remove(Host *host, SwardGround *ground) {
    for (int i = 0; i < host->piece_count; i++)
        if (host->pieces[i].ground == ground) host->pieces[i] = host->pieces[--host->piece_count];
    sward_remove_ground(host->sward, ground);
}

void host_remove_all(Host *host) {
    while (host->piece_count > 0)
        host_remove(host, host->pieces[0].ground);
}

SwardCamera host_camera_of(mat4s view, mat4s projection) {
    SwardCamera camera = {0};
    memcpy(camera.view, &view, sizeof camera.view);
    memcpy(camera.projection, &projection, sizeof camera.projection);
    return camera;
}

mat4s host_lens(void) {
    return glms_perspective(glm_rad(50), (float)HOST_WIDTH / HOST_HEIGHT, 0.1f, 500);
}

mat4s host_look(vec3s eye, vec3s target) {
    const bool upright = eye.x == target.x && eye.z == target.z;
    return glms_lookat(eye, target, upright ? (vec3s){{0, 0, -1}} : (vec3s){{0, 1, 0}});
}

SwardCamera host_camera(vec3s eye, vec3s target) {
    return host_camera_of(host_look(eye, target), host_lens());
}

static void attach_shader(GLuint program, GLenum stage, const char *text) {
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &text, NULL);
    glCompileShader(shader);
    char log[2048] = "";
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    if (!compiled) fail_msg("%s", log);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

GLuint host_program(const char *vertex, const char *fragment) {
    const GLuint program = glCreateProgram();
    attach_shader(program, GL_VERTEX_SHADER, vertex);
    attach_shader(program, GL_FRAGMENT_SHADER, fragment);
    glLinkProgram(program);
    char log[2048] = "";
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    if (!linked) fail_msg("%s", log);
    return program;
}

static const char TERRAIN_VERTEX[] =
    "layout(binding = 0) uniform sampler2D heights;\n"
    "uniform mat4 view, projection;\n"
    "uniform vec3 centre;\n"
    "uniform vec2 size;\n"
    "out vec3 place, shade;\n"
    "void main() {\n"
    "    const ivec2 CORNERS[] = {{0, 0}, {0, 1}, {1, 0}, {1, 0}, {0, 1}, {1, 1}};\n"
    "    ivec2 cells = textureSize(heights, 0) - 1;\n"
    "    int cell = gl_VertexID / 6;\n"
    "    ivec2 at = ivec2(cell % cells.x, cell / cells.x) + CORNERS[gl_VertexID % 6];\n"
    "    vec2 xz = (vec2(at) / vec2(cells) - 0.5) * size;\n"
    "    place = centre + vec3(xz.x, texelFetch(heights, at, 0).r, xz.y);\n"
    "    shade = SHADE;\n"
    "    gl_Position = projection * (view * vec4(place, 1.0));\n"
    "}\n";

static const char TERRAIN_FRAGMENT[] =
    "uniform bool display;\n"
    "in vec3 place, shade;\n"
    "out vec4 pixel;\n"
    "void main() {\n"
    "    vec3 lit = SHADE;\n"
    "    pixel = vec4(display ? sward_display(lit) : lit, 1.0);\n"
    "}\n";

static const char *shader_text(Host *host, const char *before, SwardGlsl part, const char *shade,
                               const char *body) {
    const char *library = sward_glsl(host->sward, part);
    assert_sward(host, library);
    const size_t size = strlen(before) + strlen(library) + strlen(shade) + strlen(body) + 64;
    char *text = host_take(host, size, 1);
    snprintf(text, size, "#version 430\n%s\n%s#define SHADE %s\n%s", before, library, shade, body);
    return text;
}

void host_use_terrain(Host *host, SwardGlsl part, const char *before, const char *color) {
    const bool per_vertex = strstr(before, "SWARD_PER_VERTEX");
    glUseProgram(0);
    glDeleteProgram(host->terrain);
    host->terrain = host_program(
        shader_text(host, before, per_vertex ? part : SWARD_GLSL_LIGHT,
                    per_vertex ? color : "place", TERRAIN_VERTEX),
        shader_text(host, before, part, per_vertex ? "shade" : color, TERRAIN_FRAGMENT));
}

void host_clear(Host *host) {
    glBindFramebuffer(GL_FRAMEBUFFER, host->canvas.framebuffer);
    glDrawBuffers(HOST_COLOURS, ATTACHMENTS);
    glViewport(0, 0, host->canvas.width, host->canvas.height);
    glClearColor(0, 0, 0, 0);
    glClearDepth(host->reversed_z ? 0 : 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void host_draw_terrain(Host *host, const SwardCamera *camera, SwardOutput output) {
    const GLuint program = host->terrain;
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(host->reversed_z ? GL_GREATER : GL_LESS);
    glUseProgram(program);
    glBindVertexArray(host->vertex_array);
    glUniformMatrix4fv(glGetUniformLocation(program, "view"), 1, GL_FALSE, camera->view);
    glUniformMatrix4fv(glGetUniformLocation(program, "projection"), 1, GL_FALSE,
                       camera->projection);
    glUniform1i(glGetUniformLocation(program, "display"), output == SWARD_DISPLAY);
    for (const HostPiece *piece = host->pieces; piece < host->pieces + host->piece_count; piece++) {
        const SwardGroundDesc *desc = &piece->desc;
        assert_sward(host, sward_bind_ground(host->sward, piece->ground));
        glActiveTexture(GL_TEXTURE0);
        glBindTexture(GL_TEXTURE_2D, sward_heights_texture(piece->ground));
        glUniform3f(glGetUniformLocation(program, "centre"),
                    (float)(desc->center[0] - camera->origin[0]),
                    (float)(desc->center[1] - camera->origin[1]),
                    (float)(desc->center[2] - camera->origin[2]));
        glUniform2f(glGetUniformLocation(program, "size"), (float)desc->size[0],
                    (float)desc->size[1]);
        glDrawArrays(GL_TRIANGLES, 0,
                     desc->heights ? 6 * (desc->columns - 1) * (desc->rows - 1) : 6);
    }
}

HostPicture host_read(Host *host) {
    const int width = host->canvas.width, height = host->canvas.height;
    const size_t count = (size_t)width * (size_t)height;
    vec4s *colours = host_take(host, HOST_COLOURS * count, sizeof *colours);
    float *depth = host_take(host, count, sizeof *depth);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, host->resolved.framebuffer);
    for (int i = 0; i < HOST_COLOURS; i++) {
        glBindFramebuffer(GL_READ_FRAMEBUFFER, host->canvas.framebuffer);
        glReadBuffer(ATTACHMENTS[i]);
        if (host->canvas.samples > 1) {
            glDrawBuffer(GL_COLOR_ATTACHMENT0);
            glBlitFramebuffer(0, 0, width, height, 0, 0, width, height,
                              GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT, GL_NEAREST);
            glBindFramebuffer(GL_READ_FRAMEBUFFER, host->resolved.framebuffer);
        }
        glReadPixels(0, 0, width, height, GL_RGBA, GL_FLOAT, colours + i * count);
    }
    glReadPixels(0, 0, width, height, GL_DEPTH_COMPONENT, GL_FLOAT, depth);
    glBindFramebuffer(GL_FRAMEBUFFER, host->canvas.framebuffer);
    assert_gl_silent();
    return (HostPicture){width, height, colours, colours + count, colours + 2 * count, depth};
}

HostPicture host_draw_view(Host *host, SwardView view, SwardOutput output) {
    host_clear(host);
    if (output <= SWARD_LINEAR) glDrawBuffer(GL_COLOR_ATTACHMENT0);
    assert_sward(host, sward_set_view(host->sward, &view));
    assert_sward(host, sward_draw(host->sward, output));
    if (host->terrain && output <= SWARD_LINEAR) host_draw_terrain(host, &view.camera, output);
    return host_read(host);
}

HostPicture host_draw(Host *host, SwardCamera camera, SwardOutput output) {
    return host_draw_view(host, (SwardView){.camera = camera}, output);
}

static int by_root(const void *first, const void *second) {
    const double *a = ((const SwardBlade *)first)->root, *b = ((const SwardBlade *)second)->root;
    return a[0] != b[0] ? (a[0] > b[0]) - (a[0] < b[0]) : (a[2] > b[2]) - (a[2] < b[2]);
}

HostBlades host_blades(Host *host) {
    const size_t count = sward_stats(host->sward, true).blades_drawn;
    SwardBlade *list = host_take(host, count, sizeof *list);
    assert_int_equal(sward_read_blades(host->sward, list, count + 1), count);
    qsort(list, count, sizeof *list, by_root);
    return (HostBlades){list, count};
}

int host_differing(HostPicture a, HostPicture b, float tolerance) {
    assert_true(a.width == b.width && a.height == b.height);
    int count = 0;
    for (int i = 0; i < a.width * a.height; i++)
        count += !is_near(a.color[i].x, b.color[i].x, tolerance) ||
                 !is_near(a.color[i].y, b.color[i].y, tolerance) ||
                 !is_near(a.color[i].z, b.color[i].z, tolerance);
    return count;
}

double host_covered(HostPicture picture) {
    int count = 0;
    for (int i = 0; i < picture.width * picture.height; i++)
        count += picture.depth[i] > 0 && picture.depth[i] < 1;
    return (double)count / (picture.width * picture.height);
}

vec3s host_mean(HostPicture picture) {
    const int count = picture.width * picture.height;
    double sums[3] = {0};
    for (int i = 0; i < 3 * count; i++)
        sums[i % 3] += picture.color[i / 3].raw[i % 3];
    return (vec3s){{(float)(sums[0] / count), (float)(sums[1] / count), (float)(sums[2] / count)}};
}

const SwardBlade *host_find_blade(HostBlades blades, const double root[3], double tolerance) {
    size_t low = 0;
    for (size_t high = blades.count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (blades.list[middle].root[0] < root[0] - tolerance)
            low = middle + 1;
        else
            high = middle;
    }
    for (; low < blades.count && blades.list[low].root[0] <= root[0] + tolerance; low++)
        if (is_near(blades.list[low].root[2], root[2], tolerance)) return &blades.list[low];
    return NULL;
}

static size_t count_unmatched(HostBlades blades, HostBlades among, double tolerance) {
    size_t count = 0;
    for (const SwardBlade *blade = blades.list; blade < blades.list + blades.count; blade++) {
        const SwardBlade *like = host_find_blade(among, blade->root, tolerance);
        count += !like || !is_near(like->root[1], blade->root[1], tolerance) ||
                 !is_near(like->height, blade->height, tolerance) ||
                 !is_near(like->width, blade->width, tolerance) ||
                 !is_near(like->bend[0], blade->bend[0], 10 * tolerance) ||
                 !is_near(like->bend[1], blade->bend[1], 10 * tolerance);
    }
    return count;
}

size_t host_blades_differing(HostBlades a, HostBlades b, double tolerance) {
    return count_unmatched(a, b, tolerance) + count_unmatched(b, a, tolerance);
}

void host_save(HostPicture picture, const char *name) {
    const char *folder = getenv("SWARD_PICTURES");
    if (!folder) return;
    Image image = {picture.width, picture.height, 3,
                   calloc((size_t)picture.width * (size_t)picture.height, 3)};
    if (!image.pixels) abort();
    for (int y = 0; y < picture.height; y++)
        for (int x = 0; x < picture.width; x++)
            image_put(&image, x, picture.height - 1 - y, picture.color[y * picture.width + x].raw);
    char path[1024];
    snprintf(path, sizeof path, "%s/%s.png", folder, name);
    picture_save(&image, path);
    free(image.pixels);
}
