// The table written out for people. Release the results with free().
#pragma once
#include "io/settings/settings.h"

// Every setting with its unit, range and help, as a scene file that loads from any folder.
char *settings_print(const Settings *settings);
// The whole of docs/settings.md.
char *settings_reference(void);
