#include "demo/outputs/outputs.h"

#include "demo/cli/options.h"
#include "demo/outputs/stamp.h"
#include "demo/platform/interrupt.h"
#include "io/pictures/image_file.h"

#include <stdlib.h>

bool output_bytes(const char *name, const void *data, size_t size, Error *error) {
    if (is_standard_output(name)) {
        fwrite(data, 1, size, stdout);
        return output_flush(error);
    }
    interrupt_defer(true);
    bool written = file_write(name, data, size, error);
    interrupt_defer(false);
    return written;
}

bool output_png(const char *name, const Image *picture, Error *error) {
    Bytes png = image_encode_png(picture);
    stamp_png(&png, SCREENSHOT_STAMP);
    bool written = output_bytes(name, png.data, png.size, error);
    free(png.data);
    return written;
}

bool output_text(const char *name, Text *text, Error *error) {
    bool written = output_bytes(name, text->data, text->length, error);
    free(text->data);
    *text = (Text){0};
    return written;
}

bool output_flush(Error *error) {
    return (fflush(stdout) == 0 && !ferror(stdout)) || file_write_failed("standard output", error);
}
