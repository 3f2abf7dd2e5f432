#include "grass/passes/cap.h"

#include "grass/shared/bindings.h"
#include "grass/shared/frame.h"
#include "grass/shared/grass.h"

GrassCap grass_cap_create(Gpu *gpu) {
    return (GrassCap){.solve = program_declare(gpu, &(ProgramDesc){.compute = "grass/cap.comp"}),
                      .histogram = {.label = "cap histogram"}};
}

void grass_cap_destroy(Gpu *gpu, GrassCap *cap) {
    buffer_destroy(gpu, &cap->histogram);
}

static void copy_word(const GrassCap *cap, size_t word, GLuint to, size_t offset) {
    glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    glBindBuffer(GL_COPY_READ_BUFFER, cap->histogram.id);
    glBindBuffer(GL_COPY_WRITE_BUFFER, to);
    glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER,
                        (GLintptr)(word * sizeof(uint32_t)), (GLintptr)offset, sizeof(uint32_t));
}

void grass_cap_begin(Gpu *gpu, GrassCap *cap) {
    buffer_reserve(gpu, &cap->histogram, CAP_WORDS * sizeof(uint32_t));
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, STORAGE_OUTPUT, cap->histogram.id);
    glClearBufferData(GL_SHADER_STORAGE_BUFFER, GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT, NULL);
}

void grass_cap_solve(const GrassCap *cap, size_t most_blades, const Buffer *frame_block) {
    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
    program_use(cap->solve);
    glUniform1ui(UNIFORM_MOST_BLADES, (GLuint)most_blades);
    glDispatchCompute(1, 1, 1);

    copy_word(cap, CAP_DISTANCE, frame_block->id, offsetof(FrameUniforms, detail.cap_distance));
}

void grass_cap_report(const GrassCap *cap, const Append *append) {
    copy_word(cap, CAP_THINNED, append->commands.id, COMMAND_WITHHELD * sizeof(uint32_t));
}
