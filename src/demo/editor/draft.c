#include "demo/editor/draft.h"

#include "demo/editor/document_save.h"
#include "demo/platform/clock.h"
#include "demo/platform/interrupt.h"
#include "io/files/file_system.h"
#include "io/files/text.h"

#include <stdlib.h>

// Once the user has changed, moved or deleted the file, it is no longer the draft.
static void let_go_if_touched(Draft *draft) {
    Bytes on_disk = {0};
    if (draft->path[0] &&
        !(file_read(draft->path, 2 * (size_t)MAX_SCENE_BYTES, &on_disk, &(Error){0}) &&
          bytes_equal(on_disk, draft->text)))
        draft->path[0] = '\0';
    free(on_disk.data);
}

static void announce(const char *path) {
    Text farewell = {0};
    text_add(&farewell, "Your unsaved edits are in %s\n", path);
    interrupt_set_farewell(farewell.data);
    free(farewell.data);
}

bool draft_update(Draft *draft, const Document *document, const Settings *shown, Error *error) {
    if (!edits_any_unsaved(&document->edits)) {
        draft_discard(draft);
        return true;
    }
    let_go_if_touched(draft);
    const bool is_new = !draft->path[0];
    if (is_new && !document_free_name(document, NAME_OF_DRAFT, draft->path, error)) return false;
    const Bytes text = document_text(document, shown, draft->path);
    interrupt_defer(true);
    const bool written =
        (is_new ? system_create_file : system_replace_file)(draft->path, text.data, text.size) ||
        file_write_failed(draft->path, error);
    if (written) announce(draft->path);
    interrupt_defer(false);
    if (written) {
        free(draft->text.data);
        draft->text = text;
    } else {
        free(text.data);
        if (is_new) draft->path[0] = '\0';
    }
    draft->written_at = clock_seconds();
    return written;
}

void draft_discard(Draft *draft) {
    interrupt_set_farewell("");
    let_go_if_touched(draft);
    if (draft->path[0]) system_remove_file(draft->path);
    free(draft->text.data);
    *draft = (Draft){0};
}
