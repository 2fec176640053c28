enable_language(C)
include(released_header.cmake)

add_library(wend_describe STATIC describe.cpp)
target_link_libraries(wend_describe PUBLIC wend)
wend_compile_options(wend_describe)

add_executable(wend_write_fixtures EXCLUDE_FROM_ALL write_fixtures.cpp)
target_link_libraries(wend_write_fixtures PRIVATE wend_describe)
wend_compile_options(wend_write_fixtures)

add_executable(wend_release_fixtures open_fixtures.cpp)
target_link_libraries(wend_release_fixtures PRIVATE wend_describe GTest::gtest_main)
target_compile_definitions(wend_release_fixtures PRIVATE WEND_RELEASES="${CMAKE_CURRENT_SOURCE_DIR}")
wend_compile_options(wend_release_fixtures)
gtest_discover_tests(wend_release_fixtures DISCOVERY_MODE PRE_TEST)

# The programs of one release. The other arguments are those of wend_released_header.
function(wend_hold_release version lines sha256)
  set(user wend_user_${version})
  add_executable(${user}_cpp ${version}/user.cpp)
  target_link_libraries(${user}_cpp PRIVATE wend::wend)
  wend_compile_options(${user}_cpp)
  add_test(NAME Release.${version}.CppProgram COMMAND ${user}_cpp ${CMAKE_CURRENT_BINARY_DIR})

  foreach(header IN ITEMS Todays Released)
    set(target ${user}_c_${header})
    add_executable(${target} ${version}/user.c)
    target_link_libraries(${target} PRIVATE wend::c)
    set_target_properties(${target} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF LINKER_LANGUAGE CXX)
    wend_compile_options(${target})
    add_test(NAME Release.${version}.CProgramWith${header}Header COMMAND ${target} ${target}.wend)
  endforeach()
  wend_released_header(${CMAKE_CURRENT_BINARY_DIR}/${version}/wend/wend.h ${lines} ${sha256})
  target_include_directories(${user}_c_Released SYSTEM BEFORE PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${version})
endfunction()

wend_hold_release(0.1.0 835 af46fba5b5cbe22574b2e872bcb86a8e6be6fcd682b46c8364c3c11f9f269d4d)
