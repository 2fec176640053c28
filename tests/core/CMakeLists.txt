find_package(Threads REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(wend_core_tests ${sources})
target_link_libraries(wend_core_tests PRIVATE wend_test_support wend_recast_peer wend_io GTest::gtest_main
                                              Threads::Threads)
wend_compile_options(wend_core_tests)
gtest_discover_tests(wend_core_tests DISCOVERY_MODE PRE_TEST)
