// A frame passes through three steps, each on a different frame at any moment: the GPU draws it and
// copies it to a pixel buffer, this thread maps that buffer, and a worker encodes or pipes it.
#include "demo/outputs/record.h"

#include "demo/cli/status_line.h"
#include "demo/outputs/frame_folder.h"
#include "demo/outputs/outputs.h"
#include "demo/outputs/readback.h"
#include "demo/platform/process.h"
#include "demo/platform/workers.h"
#include "io/files/memory.h"
#include "io/pictures/image_file.h"

enum { READBACK_LAG = 2 };        // frames drawn after a frame before its pixels are mapped
enum { QUEUE_BYTES = 256 << 20 }; // of pictures waiting for the workers
enum { MAX_THREADS = 16, MAX_JOBS = MAX_THREADS + 1 };

typedef struct {
    Image picture;
    Bytes png;
    Error error;
} Encoding;

typedef struct {
    const Options *options;
    Stamp stamp;
    Readback readbacks[READBACK_LAG + 1];
    Workers *workers;
    Encoding jobs[MAX_JOBS];
    int job_count;
    int queued, written; // frames so far
    StatusLine line;
    FrameStats dropped; // the most tiles and blades, of any frame
} Recording;

static size_t picture_bytes(int width, int height) {
    return (size_t)width * (size_t)height * 3;
}

static void encode_png(void *argument) {
    Encoding *job = argument;
    job->png = image_encode_png(&job->picture);
}

static void pipe_raw(void *argument) {
    Encoding *job = argument;
    const Image *picture = &job->picture;
    output_bytes("-", picture->pixels, picture_bytes(picture->width, picture->height), &job->error);
}

static int thread_count(const Options *options) {
    if (is_standard_output(options->record)) return 1; // keeps the frames in order
    int affordable = (int)(QUEUE_BYTES / picture_bytes(options->width, options->height));
    int threads = processor_count() < MAX_THREADS ? processor_count() : MAX_THREADS;
    return threads < affordable ? threads : affordable;
}

static bool recording_start(Recording *recording, const Options *options, Error *error) {
    int width = options->width, height = options->height, threads = thread_count(options);
    recording->options = options;
    recording->line = status_line_start();
    recording->job_count = threads + 1;
    for (size_t i = 0; i < COUNT_OF(recording->readbacks); i++)
        recording->readbacks[i] = readback_create(width, height);
    for (int i = 0; i < recording->job_count; i++)
        recording->jobs[i].picture =
            (Image){width, height, 3, allocate(picture_bytes(width, height), 1)};
    recording->workers =
        workers_create(threads, recording->job_count,
                       is_standard_output(options->record) ? pipe_raw : encode_png, error);
    return recording->workers != NULL;
}

static void recording_destroy(Recording *recording) {
    workers_destroy(recording->workers);
    for (size_t i = 0; i < COUNT_OF(recording->readbacks); i++)
        readback_destroy(&recording->readbacks[i]);
    for (int i = 0; i < recording->job_count; i++) {
        free(recording->jobs[i].picture.pixels);
        free(recording->jobs[i].png.data);
    }
    free(recording);
}

// Files are written here and in order, so a run that is cut short leaves no gap in the numbers.
static bool collect_frame(Recording *recording, Error *error) {
    const Options *options = recording->options;
    Encoding *job = workers_take(recording->workers);
    if (job->png.data) {
        // An older recording stays until there is a frame to take its place.
        if (recording->written == 0 && !remove_stray_frames(options, recording->stamp, error))
            return false;
        stamp_png(&job->png, recording->stamp);
        char *path = frame_path(options->record, options->first_frame + recording->written);
        output_bytes(path, job->png.data, job->png.size, &job->error);
        free(path);
        free(job->png.data);
        job->png = (Bytes){0};
    }
    if (job->error.kind) return fail(error, job->error.kind, "%s", job->error.text);
    status_line_count(&recording->line, "Recording", ++recording->written, options->frames);
    return true;
}

static const Readback *readback_of(const Recording *recording, int frame) {
    return &recording->readbacks[(size_t)frame % COUNT_OF(recording->readbacks)];
}

static bool queue_frame(Recording *recording, Error *error) {
    bool full = recording->queued - recording->written == recording->job_count;
    if (full && !collect_frame(recording, error)) return false;
    Encoding *job = &recording->jobs[recording->queued % recording->job_count];
    readback_finish(readback_of(recording, recording->queued++), job->picture.pixels);
    workers_give(recording->workers, job);
    return true;
}

static void note_dropped(FrameStats *most, FrameStats stats) {
    if (stats.tiles_dropped > most->tiles_dropped) most->tiles_dropped = stats.tiles_dropped;
    if (stats.blades_dropped > most->blades_dropped) most->blades_dropped = stats.blades_dropped;
}

static bool draw_frame(const Stage *stage, Recording *recording, int frame, Error *error) {
    const Options *options = recording->options;
    double time = options_frame_time(options, options->first_frame + frame);
    Shot shot = scene_shot(stage->world, time, options->width, options->height);
    if (!renderer_draw(stage->renderer, stage->world, &shot, error)) return false;
    readback_start(readback_of(recording, frame));
    note_dropped(&recording->dropped, renderer_recent_stats(stage->renderer));
    return true;
}

bool record_run(const Stage *stage, const Options *options, Stamp stamp, CapWarnings *warnings,
                Error *error) {
    Recording *recording = allocate(1, sizeof *recording);
    recording->stamp = stamp;
    bool ok = recording_start(recording, options, error);
    for (int frame = 0; ok && frame < options->frames + READBACK_LAG; frame++)
        ok = (frame >= options->frames || draw_frame(stage, recording, frame, error)) &&
             (frame < READBACK_LAG || queue_frame(recording, error));
    while (ok && recording->written < options->frames)
        ok = collect_frame(recording, error);
    status_line_clear(&recording->line);
    if (ok) note_dropped(&recording->dropped, renderer_final_stats(stage->renderer));
    warn_of_caps(&recording->dropped, &stage->world->settings.grass, warnings);
    recording_destroy(recording);
    return ok;
}
