find_package(Threads REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/core/memory/[^/]*$")
add_executable(wend_core_tests ${sources})
target_include_directories(wend_core_tests PRIVATE .)
target_link_libraries(wend_core_tests PRIVATE wend_test_support wend_recast_peer wend_io GTest::gtest_main
                                              Threads::Threads)
wend_compile_options(wend_core_tests)
gtest_discover_tests(wend_core_tests DISCOVERY_MODE PRE_TEST)

# For ThreadSanitizer: the tests with "Threads" in their names, with as little else to compile as can be.
if(CMAKE_BUILD_TYPE STREQUAL "Threaded")
  add_executable(wend_threaded_tests)
  foreach(source IN LISTS sources)
    file(STRINGS ${source} threaded REGEX "^TEST.*Threads")
    if(threaded OR NOT source MATCHES "_test.cpp$")
      target_sources(wend_threaded_tests PRIVATE ${source})
    endif()
  endforeach()
  target_include_directories(wend_threaded_tests PRIVATE .)
  target_link_libraries(wend_threaded_tests PRIVATE wend_test_support GTest::gtest_main Threads::Threads)
  wend_compile_options(wend_threaded_tests)
endif()

# A program of its own, because it replaces operator new, which blinds some of the sanitizers' checks.
file(GLOB sources CONFIGURE_DEPENDS memory/*.cpp)
add_executable(wend_memory_tests ${sources})
target_link_libraries(wend_memory_tests PRIVATE wend GTest::gtest_main)
wend_compile_options(wend_memory_tests)
gtest_discover_tests(wend_memory_tests DISCOVERY_MODE PRE_TEST)
