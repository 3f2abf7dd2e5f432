// Writes a document's edits into its own file, or into a copy of it.
#pragma once
#include "demo/editor/document.h"

// The whole text of the scene with its edits in, as a file at `path` must have it. `shown` is the
// settings in force, from which a heightmap with no scene file takes its scale. It is NULL for a
// map that gives its own.
Bytes document_text(const Document *document, const Settings *shown, const char *path);

// These mark the edits as saved. The first is for a scene file, and fails if that is gone, is
// read-only, or has changed since it was read. The second fails if `path` is taken, and otherwise
// makes that the document's file.
bool document_save(Document *document, const Settings *shown, Error *error);
bool document_save_as(Document *document, const Settings *shown, const char *path, Error *error);

typedef enum { NAME_OF_COPY, NAME_OF_DRAFT } NameUse;

// The first free name such as valley-2.ini, my-meadow.ini or valley-unsaved.ini, in the first
// folder that can be written to: the scene's own, the working folder, or the user's home.
bool document_free_name(const Document *document, NameUse use, Path path, Error *error);
// Finds the highest-numbered draft that an earlier run left.
bool document_find_draft(const Document *document, Path path);
