file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(wend_fuzz ${sources})
target_include_directories(wend_fuzz PRIVATE ../../io/src)
target_link_libraries(wend_fuzz PRIVATE wend_io wend_test_scratch)
target_link_options(wend_fuzz PRIVATE -fsanitize=fuzzer)
target_compile_definitions(wend_fuzz PRIVATE WEND_SEEDS_DIR="${CMAKE_CURRENT_SOURCE_DIR}/seeds")
wend_compile_options(wend_fuzz)

add_test(NAME Fuzz.EveryTargetTakesItsSeeds COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/replay-seeds $<TARGET_FILE:wend_fuzz>)
