// A copy of the scene with its unsaved edits in, kept on disk for as long as there are any. No
// signal or crash can then lose them.
#pragma once
#include "demo/editor/document.h"

// Starts zeroed.
typedef struct {
    Path path;         // empty if there is no draft
    Bytes text;        // as written; the file is left alone once it holds anything else
    double written_at; // on clock_seconds()
} Draft;

// Writes the draft, or removes it if nothing is unsaved. `shown` is as in document_text().
bool draft_update(Draft *draft, const Document *document, const Settings *shown, Error *error);
// For edits that the user has chosen to lose.
void draft_discard(Draft *draft);
