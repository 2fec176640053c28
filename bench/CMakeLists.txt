find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(wend_bench EXCLUDE_FROM_ALL ${sources})
target_link_libraries(wend_bench PRIVATE wend_test_support wend_recast_peer wend_io CLI11::CLI11 fmt::fmt)
wend_compile_options(wend_bench)

add_executable(wend_path_timer EXCLUDE_FROM_ALL python/path_timer.cpp)
target_link_libraries(wend_path_timer PRIVATE wend)
wend_compile_options(wend_path_timer)
