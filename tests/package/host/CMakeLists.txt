# A host with a glad of its own. With SOURCE_URL it fetches Sward, and otherwise finds it installed.
cmake_minimum_required(VERSION 3.21)
project(host LANGUAGES C)
set(CMAKE_C_STANDARD 99)

# Of another version, so that Sward cannot be compiled with it by mistake.
set(glad ${PROJECT_BINARY_DIR}/glad)
execute_process(COMMAND glad --quiet --reproducible --api gl:core=3.3 --extensions= --out-path ${glad} c
  COMMAND_ERROR_IS_FATAL ANY)
include_directories(${glad}/include)
add_library(glad STATIC ${glad}/src/gl.c)

if(SOURCE_URL)
  include(fetch.cmake)
else()
  find_package(sward REQUIRED)
endif()

add_executable(host host.c)
target_link_libraries(host PRIVATE sward::sward glad EGL)
if(TARGET sward::io)
  add_executable(io_host host.c)
  target_compile_definitions(io_host PRIVATE WITH_IO)
  target_link_libraries(io_host PRIVATE sward::io glad EGL)
endif()
