#include "app/draft.h"

#include "base/file_system.h"
#include "base/path.h"
#include "platform/clock.h"
#include "platform/interrupt.h"
#include "settings/document_save.h"

#include <stdlib.h>

bool draft_update(Draft *draft, const Document *document, const Settings *shown, Error *error) {
    bool unsaved[SETTING_COUNT];
    if (edits_unsaved(&document->edits, unsaved) == 0) {
        draft_discard(draft, "");
        return true;
    }
    const bool is_new = !draft->path[0];
    if (is_new && !document_free_name(document, NAME_OF_DRAFT, draft->path, error)) return false;
    Text text = document_text(document, shown, draft->path);
    interrupt_defer(true);
    const bool written =
        (is_new ? system_create_file : system_replace_file)(draft->path, text.data, text.length) ||
        file_write_failed(draft->path, error);
    text.length = 0;
    text_add(&text, "Your unsaved edits are in %s\n", draft->path);
    if (written) interrupt_set_farewell(text.data);
    interrupt_defer(false);
    free(text.data);
    // The next try may find a name that works.
    if (!written && (is_new || !system_file_facts(draft->path).exists)) draft->path[0] = '\0';
    draft->written_at = clock_seconds();
    return written;
}

void draft_discard(Draft *draft, const char *next) {
    interrupt_set_farewell("");
    if (draft->path[0] && !path_is_same_file(draft->path, next)) system_remove_file(draft->path);
    draft->path[0] = '\0';
}
