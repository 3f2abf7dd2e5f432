// A scene that is open for editing: its files as last read, and the user's edits on top of them.
#pragma once
#include "demo/editor/edits.h"

typedef struct {
    LoadedScene scene; // the files alone, with no override but that of the base
    Bytes text;        // of the scene's own file
    Settings on_disk;  // as last read: the same as the scene's, unless that could not be loaded
    Edits edits;
    // The base is not a setting, so an override of it is kept here: "scene.base=...", or NULL.
    const char *base_override;
    EditKind override_kind;
} Document;

// The overrides become edits of `override_kind`, and must outlive the document. A heightmap has no
// file to keep them out of, so there they are always saved. Returns NULL on bad input.
Document *document_open(const char *name, const char *const *overrides, int override_count,
                        EditKind override_kind, Error *error);
void document_close(Document *document);

// The files as they are now.
typedef struct {
    LoadedScene scene;  // has its sources even after a failure, so that they can be watched
    Bytes text;         // release with free()
    bool base_gave_way; // the file names a new base, which wins over the override
} Revision;

// Fails for a file that has been emptied, too: that is an editor in the middle of saving.
bool document_reread(Document *document, Revision *revision, Error *error);
bool revision_differs(const Revision *revision, const Document *document);
// Makes the revision the document's files, and empties its text. Returns the edits that it
// replaces.
Conflicts document_adopt(Document *document, Revision *revision);

// As scene_blame(), but names no file or line for a setting that has been edited.
void document_blame(const Document *document, const LoadedScene *scene, char *lines, size_t size);
