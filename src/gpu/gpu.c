#include "gpu/gpu.h"

#include "gpu/program.h"

#include <string.h>

GLint gpu_integer(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

static int least(int a, int b) {
    return a < b ? a : b;
}

static GpuLimits query_limits(void) {
    GLint viewport[2] = {0}, groups = 0;
    GLint64 block_bytes = 0;
    glGetIntegerv(GL_MAX_VIEWPORT_DIMS, viewport);
    glGetIntegeri_v(GL_MAX_COMPUTE_WORK_GROUP_COUNT, 0, &groups);
    glGetInteger64v(GL_MAX_SHADER_STORAGE_BLOCK_SIZE, &block_bytes);
    const int texture_side = gpu_integer(GL_MAX_TEXTURE_SIZE);
    return (GpuLimits){
        .samples =
            least(gpu_integer(GL_MAX_SAMPLES), least(gpu_integer(GL_MAX_COLOR_TEXTURE_SAMPLES),
                                                     gpu_integer(GL_MAX_DEPTH_TEXTURE_SAMPLES))),
        .picture_side = least(least(texture_side, gpu_integer(GL_MAX_RENDERBUFFER_SIZE)),
                              least(viewport[0], viewport[1])),

        .storage_block_bytes = (size_t)block_bytes,
        .buffer_texels = (size_t)gpu_integer(GL_MAX_TEXTURE_BUFFER_SIZE),
        .groups = (unsigned)groups,
    };
}

Gpu gpu_create(Heap *heap) {
    Gpu gpu = {.limits = query_limits(),
               .software = strstr((const char *)glGetString(GL_RENDERER), "llvmpipe") != NULL,
               .heap = heap};
    glGenVertexArrays(1, &gpu.empty_array);
    return gpu;
}

void gpu_destroy(Gpu *gpu) {
    programs_destroy(gpu);
    glDeleteVertexArrays(1, &gpu->empty_array);
}

bool gpu_check_memory(Gpu *gpu, Error *error) {
    if (gpu->bytes == gpu->bytes_checked) return true;
    gpu->bytes_checked = gpu->bytes;
    // A driver keeps a flag for each kind of error, and there are fewer than eight kinds.
    bool full = false;
    for (GLenum code, asked = 0; asked < 8 && (code = glGetError()) != GL_NO_ERROR; asked++)
        full |= code == GL_OUT_OF_MEMORY;
    if (!full) return true;
    return fail(error, ERROR_SYSTEM,
                "the driver has no room for %u MiB: lower the picture's size, grass.max_blades or "
                "the maps' sizes",
                (unsigned)(gpu->bytes >> 20));
}

void gpu_dispatch(const Gpu *gpu, size_t items, unsigned group_size) {
    if (items == 0) return;
    const size_t groups = (items + group_size - 1) / group_size;
    const size_t rows = (groups + gpu->limits.groups - 1) / gpu->limits.groups;
    glDispatchCompute((GLuint)((groups + rows - 1) / rows), (GLuint)rows, 1);
}

void gpu_draw_fullscreen(const Gpu *gpu) {
    glBindVertexArray(gpu->empty_array);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}
