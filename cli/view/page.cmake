# The library wend_page, which holds the viewer's page. Without Node and the viewer's packages the page is empty.

if(CMAKE_SCRIPT_MODE_FILE)
  file(READ ${HTML} page)
  configure_file(${CMAKE_CURRENT_LIST_DIR}/page.cpp.in ${SOURCE} @ONLY)
  file(TOUCH ${SOURCE})
  return()
endif()

set(viewer ${PROJECT_SOURCE_DIR}/viewer)
set(html ${CMAKE_CURRENT_BINARY_DIR}/page.html)
set(source ${CMAKE_CURRENT_BINARY_DIR}/page.cpp)
find_program(WEND_NODE node nodejs)
file(GLOB bundler CONFIGURE_DEPENDS ${viewer}/node_modules/esbuild/package.json)

if(WEND_NODE AND bundler)
  file(GLOB_RECURSE inputs CONFIGURE_DEPENDS ${viewer}/src/*)
  add_custom_command(OUTPUT ${source}
    COMMAND ${WEND_NODE} ${viewer}/build.mjs ${html}
    COMMAND ${CMAKE_COMMAND} -DHTML=${html} -DSOURCE=${source} -P ${CMAKE_CURRENT_LIST_FILE}
    DEPENDS ${inputs} ${viewer}/build.mjs ${viewer}/package-lock.json ${CMAKE_CURRENT_LIST_DIR}/page.cpp.in
    WORKING_DIRECTORY ${viewer}
    COMMENT "Bundling the viewer"
    VERBATIM)
else()
  message(WARNING "Building without `wend view` and `wend run --html`. They need Node.js, and `npm ci` in viewer/.")
  set(source ${CMAKE_CURRENT_BINARY_DIR}/no_page.cpp)
  set(page "")
  configure_file(${CMAKE_CURRENT_LIST_DIR}/page.cpp.in ${source} @ONLY)
endif()

add_library(wend_page STATIC ${source})
target_compile_features(wend_page PRIVATE cxx_std_20)
target_include_directories(wend_page PRIVATE ${CMAKE_CURRENT_LIST_DIR}/..)
target_link_libraries(wend_page PRIVATE wend_io)
set_target_properties(wend_page PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
