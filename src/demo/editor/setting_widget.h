// The widget that suits one setting's type and range.
#pragma once
#include "base/error.h"
#include "io/settings/table.h"

// Fills the line but for `margin`. Returns whether the value was changed.
bool setting_widget(Settings *settings, Setting setting, float margin, Error *error);
