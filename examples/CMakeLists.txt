add_executable(first_walk first_walk.cpp)
target_link_libraries(first_walk PRIVATE wend_io)
wend_compile_options(first_walk)

# Prints keep.obj.
add_executable(make_keep make_keep/make_keep.cpp make_keep/solids.cpp)
wend_compile_options(make_keep)
