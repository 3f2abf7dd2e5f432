// The first part of an EXR file, through OpenEXR's C library.
#include "io/pictures/raster_file.h"

#include "io/files/memory.h"
#include "io/files/text.h"

#include <openexr.h>
#include <string.h>

// The most that one chunk, which is a tile or a few rows, may take as floats.
static const int64_t LARGEST_CHUNK = 256 << 20;

typedef struct {
    Bytes file;
    exr_context_t context;
    bool tiled;
    int32_t first_row;
    int32_t chunk_width, chunk_height;
    int sources[4]; // which of the file's channels goes into each of the raster's
    exr_decode_pipeline_t decoder;
    float *planes; // one chunk, a channel after another
} Reader;

static int64_t file_part(exr_const_context_t context, void *reader, void *into, uint64_t wanted,
                         uint64_t at, exr_stream_error_func_ptr_t complain) {
    (void)context, (void)complain;
    return (int64_t)bytes_read(((const Reader *)reader)->file, at, into, wanted);
}

static int64_t file_size(exr_const_context_t context, void *reader) {
    (void)context;
    return (int64_t)((const Reader *)reader)->file.size;
}

// Keeps the library from printing. Its calls return the same codes.
static void ignore_message(exr_const_context_t context, exr_result_t code, const char *message) {
    (void)context, (void)code, (void)message;
}

// A plain `name` is preferred to one in a layer, such as "ViewLayer.Combined.R". Returns -1 for
// none.
static int find_channel(const exr_attr_chlist_t *channels, const char *name) {
    int found = -1;
    for (int i = 0; i < channels->num_channels; i++) {
        const char *full = channels->entries[i].name.str, *dot = strrchr(full, '.');
        if (text_matches(dot ? dot + 1 : full, name) && (!dot || found < 0)) found = i;
    }
    return found;
}

// Colour if there is any; otherwise grey, from the likeliest channel. Returns how many there are.
static int choose_channels(const exr_attr_chlist_t *channels, int sources[4]) {
    static const char *const GREYS[] = {"Y", "R", "height", "Z", "V"};
    const int alpha = find_channel(channels, "A");
    int count = 3;
    sources[0] = find_channel(channels, "R");
    sources[1] = find_channel(channels, "G");
    sources[2] = find_channel(channels, "B");
    if (sources[0] < 0 || sources[1] < 0 || sources[2] < 0) {
        count = 1;
        sources[0] = -1;
        for (size_t i = 0; i < COUNT_OF(GREYS) && sources[0] < 0; i++)
            sources[0] = find_channel(channels, GREYS[i]);
        if (sources[0] < 0) sources[0] = alpha == 0 && channels->num_channels > 1 ? 1 : 0;
    }
    if (alpha >= 0 && alpha != sources[0]) sources[count++] = alpha;
    return count;
}

static size_t plane_floats(const Reader *reader) {
    return (size_t)reader->chunk_width * (size_t)reader->chunk_height;
}

static exr_result_t decode_chunk(Reader *reader, int left, int top) {
    exr_chunk_info_t chunk;
    exr_decode_pipeline_t *decoder = &reader->decoder;
    exr_result_t result =
        reader->tiled
            ? exr_read_tile_chunk_info(reader->context, 0, left / reader->chunk_width,
                                       top / reader->chunk_height, 0, 0, &chunk)
            : exr_read_scanline_chunk_info(reader->context, 0, reader->first_row + top, &chunk);
    if (result) return result;
    result = (decoder->channels ? exr_decoding_update : exr_decoding_initialize)(reader->context, 0,
                                                                                 &chunk, decoder);
    if (result) return result;
    if (chunk.width > reader->chunk_width || chunk.height > reader->chunk_height)
        return EXR_ERR_CORRUPT_CHUNK;
    for (int i = 0; i < decoder->channel_count; i++) {
        exr_coding_channel_info_t *channel = &decoder->channels[i];
        channel->decode_to_ptr = (uint8_t *)(reader->planes + i * plane_floats(reader));
        channel->user_data_type = EXR_PIXEL_FLOAT;
        channel->user_bytes_per_element = channel->user_pixel_stride = sizeof(float);
        channel->user_line_stride = reader->chunk_width * (int32_t)sizeof(float);
    }
    result = exr_decoding_choose_default_routines(reader->context, 0, decoder);
    return result ? result : exr_decoding_run(reader->context, 0, decoder);
}

static void copy_chunk(const Reader *reader, int left, int top, Raster *raster) {
    for (int channel = 0; channel < raster->channels; channel++) {
        const float *plane = reader->planes + reader->sources[channel] * plane_floats(reader);
        for (int y = 0; y < reader->chunk_height && top + y < raster->height; y++)
            for (int x = 0; x < reader->chunk_width && left + x < raster->width; x++) {
                const size_t pixel = (size_t)(top + y) * raster->width + left + x;
                ((float *)raster->values)[pixel * raster->channels + channel] =
                    plane[(size_t)y * reader->chunk_width + x];
            }
    }
}

static exr_result_t read_chunks(Reader *reader, Raster *raster) {
    for (int top = 0; top < raster->height; top += reader->chunk_height)
        for (int left = 0; left < raster->width; left += reader->chunk_width) {
            const exr_result_t result = decode_chunk(reader, left, top);
            if (result) return result;
            copy_chunk(reader, left, top, raster);
        }
    return EXR_ERR_SUCCESS;
}

static bool refuse(exr_result_t result, const char *name, Error *error) {
    if (result != EXR_ERR_FEATURE_NOT_IMPLEMENTED)
        return raster_damaged(name, FORMAT_EXR, exr_get_default_error_message(result), error);
    return fail(
        error, ERROR_INPUT,
        "%s: this kind of EXR cannot be read; save it flat, in full resolution, with ZIP or "
        "PIZ compression",
        name);
}

static exr_result_t measure_chunks(Reader *reader, const exr_attr_chlist_t *channels, int width) {
    exr_storage_t storage;
    const exr_result_t result = exr_get_storage(reader->context, 0, &storage);
    if (result) return result;
    bool plain = storage == EXR_STORAGE_SCANLINE || storage == EXR_STORAGE_TILED;
    for (int i = 0; i < channels->num_channels; i++)
        plain &= channels->entries[i].x_sampling == 1 && channels->entries[i].y_sampling == 1;
    if (!plain || channels->num_channels < 1) return EXR_ERR_FEATURE_NOT_IMPLEMENTED;
    reader->tiled = storage == EXR_STORAGE_TILED;
    reader->chunk_width = width;
    return reader->tiled ? exr_get_tile_sizes(reader->context, 0, 0, 0, &reader->chunk_width,
                                              &reader->chunk_height)
                         : exr_get_scanlines_per_chunk(reader->context, 0, &reader->chunk_height);
}

static bool read_picture(Reader *reader, const char *name, Raster *raster, Error *error) {
    exr_attr_box2i_t window;
    const exr_attr_chlist_t *channels;
    exr_result_t result = exr_get_data_window(reader->context, 0, &window);
    if (!result) result = exr_get_channels(reader->context, 0, &channels);
    if (result) return refuse(result, name, error);
    const int64_t width = (int64_t)window.max.x - window.min.x + 1;
    const int64_t height = (int64_t)window.max.y - window.min.y + 1;
    if (!raster_check_size(width, height, name, error)) return false;
    result = measure_chunks(reader, channels, (int)width);
    if (result) return refuse(result, name, error);
    const double floats = (double)plane_floats(reader) * channels->num_channels;
    if (floats < 1 || floats * sizeof(float) > (double)LARGEST_CHUNK)
        return fail(error, ERROR_INPUT, "%s: a tile is empty, or over the limit of %d MiB", name,
                    (int)(LARGEST_CHUNK >> 20));

    reader->first_row = window.min.y;
    reader->planes = allocate((size_t)floats, sizeof(float));
    *raster = raster_create((int)width, (int)height, choose_channels(channels, reader->sources),
                            SAMPLE_FLOAT);
    result = read_chunks(reader, raster);
    free(reader->planes);
    exr_decoding_destroy(reader->context, &reader->decoder);
    if (!result) return true;
    free(raster->values);
    return refuse(result, name, error);
}

bool exr_decode(Bytes file, const char *name, Raster *raster, Error *error) {
    Reader reader = {.file = file};
    exr_context_initializer_t options = EXR_DEFAULT_CONTEXT_INITIALIZER;
    options.user_data = &reader;
    options.read_fn = file_part;
    options.size_fn = file_size;
    options.error_handler_fn = ignore_message;
    const exr_result_t result = exr_start_read(&reader.context, name, &options);
    const bool read =
        result ? refuse(result, name, error) : read_picture(&reader, name, raster, error);
    exr_finish(&reader.context);
    return read;
}
