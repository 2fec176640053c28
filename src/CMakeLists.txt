function(wend_core_options target)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                       PRIVATE ${PROJECT_SOURCE_DIR}/src/.)
  target_compile_definitions(${target} PRIVATE WEND_BUILDING_CORE)
  wend_compile_options(${target})
  # Games link it into their own shared modules, which shouldn't export it.
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden
                                             VISIBILITY_INLINES_HIDDEN ON)
  if(MSVC)
    target_compile_options(${target} PRIVATE /GR-)
  else()
    target_compile_options(${target} PRIVATE -fno-exceptions -fno-rtti -fno-math-errno)
  endif()
endfunction()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/src/capi/[^/]*$")
add_library(wend STATIC ${sources})
add_library(wend::wend ALIAS wend)
wend_core_options(wend)

find_package(Threads REQUIRED)
target_link_libraries(wend PRIVATE Threads::Threads)

add_subdirectory(capi)
