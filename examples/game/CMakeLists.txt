cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES CXX)

find_package(sward REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(PLATFORM REQUIRED IMPORTED_TARGET sdl2 epoxy)

add_executable(game autopilot.cpp figure.cpp gl.cpp land.cpp lawn.cpp main.cpp player.cpp
                    renderer.cpp shadow_map.cpp window.cpp)
target_compile_features(game PRIVATE cxx_std_17)
target_link_libraries(game PRIVATE sward::sward PkgConfig::PLATFORM)
