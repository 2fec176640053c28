# `./dev same-bits` compares what this prints in several builds. For other processors it is a project of its own, since
# they have only the core.
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  cmake_minimum_required(VERSION 3.21)
  project(same_bits LANGUAGES CXX)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  add_subdirectory(../.. wend)
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(wend_same_bits ${sources})
target_include_directories(wend_same_bits PRIVATE .. ../../src)
target_link_libraries(wend_same_bits PRIVATE wend)
wend_compile_options(wend_same_bits)
