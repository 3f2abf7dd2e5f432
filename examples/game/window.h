// An SDL window with an OpenGL 4.3 context.
#pragma once
#include <SDL.h>

class Window {
  public:
    Window(int width, int height);
    Window(const Window &) = delete;
    ~Window();
    void show_frame() const;
    // Writes the frame that has yet to be shown, as a BMP file.
    void save_frame(const char *path) const;

    int width, height; // pixels

  private:
    SDL_Window *window;
    SDL_GLContext context;
};
