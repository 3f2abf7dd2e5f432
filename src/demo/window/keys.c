#include "demo/window/keys.h"

const Binding BINDINGS[] = {
    {"WASD, Q E", "move, down and up", .command = COMMAND_NONE},
    {"Drag", "look", .command = COMMAND_NONE},
    {"Scroll, Shift", "speed", .command = COMMAND_NONE},
    {"T", "back to the tour", COMMAND_TOUR, .key = GLFW_KEY_T},
    {"B", "begin at this view", COMMAND_KEEP_VIEW, .key = GLFW_KEY_B},
    {"G", "walk or fly", COMMAND_WALK, .key = GLFW_KEY_G},
    {"Space", "kick the ball", COMMAND_KICK, .key = GLFW_KEY_SPACE},
    {"P", "pause", COMMAND_PAUSE, .key = GLFW_KEY_P},
    {"1 to 9", "built-in scenes", COMMAND_SCENE, .key = GLFW_KEY_1, .last_key = GLFW_KEY_9},
    {"L", "handheld density", COMMAND_HANDHELD, .key = GLFW_KEY_L},
    {"V", "debug views", COMMAND_DEBUG_VIEW, .key = GLFW_KEY_V},
    {"C", "freeze the cull", COMMAND_FREEZE_CULL, .key = GLFW_KEY_C},
    {"Tab", "tuning panel", COMMAND_PANEL, .key = GLFW_KEY_TAB},
    {"Ctrl+S", "save", COMMAND_SAVE, .key = GLFW_KEY_S, .control = true},
    {"F11", "fullscreen", COMMAND_FULLSCREEN, .key = GLFW_KEY_F11},
    {"F12", "screenshot", COMMAND_SCREENSHOT, .key = GLFW_KEY_F12},
    {"H", "hide this", COMMAND_OVERLAY, .key = GLFW_KEY_H},
    {"Esc", "quit", COMMAND_QUIT, .key = GLFW_KEY_ESCAPE},
    {0},
};

Command key_command(KeyPress press) {
    for (const Binding *binding = BINDINGS; binding->label; binding++) {
        bool in_run = press.key > binding->key && press.key <= binding->last_key;
        if ((press.key == binding->key || in_run) && press.control == binding->control)
            return binding->command;
    }
    return COMMAND_NONE;
}
