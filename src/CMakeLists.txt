file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(wend ${sources})
add_library(wend::wend ALIAS wend)
target_include_directories(wend PUBLIC ${PROJECT_SOURCE_DIR}/include PRIVATE .)
wend_compile_options(wend)

if(MSVC)
  target_compile_options(wend PRIVATE /GR-)
else()
  target_compile_options(wend PRIVATE -fno-exceptions -fno-rtti -fno-math-errno)
endif()

find_package(Threads REQUIRED)
target_link_libraries(wend PRIVATE Threads::Threads)
