# A file named *_posix.c or *_windows.c is built on that system alone.
file(GLOB sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/files_[a-z]+\\.c$") # base builds these
add_library(sward_platform STATIC)
find_package(Threads REQUIRED)
pkg_check_modules(GLFW REQUIRED IMPORTED_TARGET glfw3>=3.3)
target_link_libraries(sward_platform
  PUBLIC sward_base glad PkgConfig::GLFW PRIVATE Threads::Threads)

if(WIN32)
  list(FILTER sources EXCLUDE REGEX "_posix\\.c$")
else()
  list(FILTER sources EXCLUDE REGEX "_windows\\.c$")
  pkg_check_modules(EGL REQUIRED IMPORTED_TARGET egl)
  target_link_libraries(sward_platform PRIVATE PkgConfig::EGL)
  target_compile_definitions(sward_platform PRIVATE _XOPEN_SOURCE=700)
endif()
target_sources(sward_platform PRIVATE ${sources})
