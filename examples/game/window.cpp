#include "window.h"
#include <epoxy/gl.h>
#include <stdexcept>

static void check_sdl(bool succeeded) {
    if (!succeeded) throw std::runtime_error(SDL_GetError());
}

Window::Window(int width, int height) : width(width), height(height) {
    check_sdl(SDL_Init(SDL_INIT_VIDEO) == 0);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 4);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    window = SDL_CreateWindow("Mower", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width,
                              height, SDL_WINDOW_OPENGL);
    check_sdl(window);
    context = SDL_GL_CreateContext(window);
    check_sdl(context);
    SDL_GL_SetSwapInterval(1);
}

Window::~Window() {
    SDL_GL_DeleteContext(context);
    SDL_DestroyWindow(window);
    SDL_Quit();
}

void Window::show_frame() const {
    SDL_GL_SwapWindow(window);
}

void Window::save_frame(const char *path) const {
    SDL_Surface *image =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 24, SDL_PIXELFORMAT_RGB24);
    check_sdl(image);
    for (int row = 0; row < height; row++)
        glReadPixels(0, height - 1 - row, width, 1, GL_RGB, GL_UNSIGNED_BYTE,
                     static_cast<char *>(image->pixels) + row * image->pitch);
    const bool saved = SDL_SaveBMP(image, path) == 0;
    SDL_FreeSurface(image);
    check_sdl(saved);
}
