cmake_minimum_required(VERSION 3.21)
project(minimal LANGUAGES C)

find_package(sward REQUIRED)
find_package(glfw3 REQUIRED)
find_package(OpenGL REQUIRED)

add_executable(minimal main.c)
target_link_libraries(minimal PRIVATE sward::sward glfw OpenGL::GL)
