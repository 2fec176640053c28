find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(wend_games ${sources})
target_link_libraries(wend_games PRIVATE wend_test_support wend_io CLI11::CLI11 fmt::fmt)
target_compile_options(wend_games PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O1>) # the referee reads every agent in every step
wend_compile_options(wend_games)

# Sanitizers make them ten times as slow.
set(games_in_a_test 50)
if(CMAKE_CXX_FLAGS_CHECKED)
  set(games_in_a_test 4)
endif()
foreach(first 1000 2000 3000 4000)
  add_test(NAME Games.From${first} COMMAND wend_games --first ${first} --count ${games_in_a_test} --most-agents 60)
endforeach()
add_test(NAME Games.WithHeights COMMAND wend_games --heights --first 1000 --count ${games_in_a_test} --most-agents 30)
add_test(NAME Games.WithPlatforms COMMAND wend_games --platforms --first 1000 --count ${games_in_a_test} --most-agents 30)
add_test(NAME Games.WithGroups COMMAND wend_games --groups --first 1000 --count ${games_in_a_test} --most-agents 60)
add_test(NAME Games.WithVehicles COMMAND wend_games --vehicles --first 1000 --count ${games_in_a_test} --most-agents 30)

# Games that once showed a violation. One game says nothing of the share of needless blocks.
if(NOT CMAKE_CXX_FLAGS_CHECKED)
  foreach(seed 324 823 3775 5292 5824)
    add_test(NAME Games.Seed${seed} COMMAND wend_games --first ${seed} --count 1)
    set_tests_properties(Games.Seed${seed} PROPERTIES PASS_REGULAR_EXPRESSION " 0 violations")
  endforeach()
  add_test(NAME Games.LiftSeed596 COMMAND wend_games --platforms --first 596 --count 1 --most-agents 60)
  add_test(NAME Games.GroupSeed4435 COMMAND wend_games --groups --vehicles --first 4435 --count 1 --most-agents 40)
  set_tests_properties(Games.LiftSeed596 Games.GroupSeed4435 PROPERTIES PASS_REGULAR_EXPRESSION " 0 violations")
endif()
