find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)

if(NOT TARGET wend_test_support)
  add_subdirectory(${PROJECT_SOURCE_DIR}/tests/support support)
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(wend_bench ${sources})
target_link_libraries(wend_bench PRIVATE wend_test_support wend_recast_peer wend_io CLI11::CLI11 fmt::fmt)
wend_compile_options(wend_bench)
