// For a test of GL code with no scene. One headless context serves the whole program.
#pragma once

void context_open(void);
// Fails the test on a GL error, or a debug message more serious than a notification.
void assert_gl_silent(void);
