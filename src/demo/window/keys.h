// What each key does. One table serves the window's input and its list of keys.
#pragma once
#include "demo/platform/window.h"

typedef enum {
    COMMAND_NONE,
    COMMAND_TOUR,
    COMMAND_KEEP_VIEW,
    COMMAND_WALK,
    COMMAND_KICK,
    COMMAND_PAUSE,
    COMMAND_SCENE,
    COMMAND_HANDHELD,
    COMMAND_DEBUG_VIEW,
    COMMAND_FREEZE_CULL,
    COMMAND_PANEL,
    COMMAND_SAVE,
    COMMAND_SCREENSHOT,
    COMMAND_FULLSCREEN,
    COMMAND_OVERLAY,
    COMMAND_QUIT
} Command;

typedef struct {
    const char *label, *help;
    Command command;
    int key, last_key; // `last_key` ends a run of keys, or is 0
    bool control;
} Binding;

extern const Binding BINDINGS[]; // ends with a null label

Command key_command(KeyPress press);
