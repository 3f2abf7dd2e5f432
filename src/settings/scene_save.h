// Saves tuned settings into the user's own scene file.
#pragma once
#include "settings/scene_file.h"

// Writes each value of `settings` that the scene's files do not already give, overrides included,
// and touches nothing else in the file. Refuses if the file was edited since `scene` was loaded.
// A built-in scene gets a new file in the working folder, and a heightmap one beside it.
// On success `scene` is the saved file, loaded with no overrides: its path is sources[0].name.
bool scene_save(LoadedScene *scene, const Settings *settings, Error *error);
