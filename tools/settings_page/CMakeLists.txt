add_executable(wend_settings_page main.cpp)
target_include_directories(wend_settings_page PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(wend_settings_page PRIVATE wend)
wend_compile_options(wend_settings_page)

add_test(NAME Manual.TheSettingsPageIsAsDevGenerateWritesIt
         COMMAND sh -c "\"$0\" | diff - \"$1\"" $<TARGET_FILE:wend_settings_page> ${PROJECT_SOURCE_DIR}/docs/settings.md)
