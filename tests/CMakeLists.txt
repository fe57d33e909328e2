find_package(GTest REQUIRED)
include(GoogleTest)

# Makes one folder of tests into the program <name>_tests, which lies beside the game to share its files.
function(add_tests name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name}_tests EXCLUDE_FROM_ALL ${sources})
  set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_include_directories(${name}_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(${name}_tests PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  # Test code spends its time in the libraries under test, and compiles twice as fast like this.
  target_compile_options(${name}_tests PRIVATE -O0)
  target_link_libraries(${name}_tests PRIVATE GTest::gtest_main GTest::gmock ${ARGN})
  add_dependencies(tests ${name}_tests)
  # Tests that open a window take turns, since xvfb-run's choice of a display is a race.
  if(game_window IN_LIST ARGN)
    set(turns RESOURCE_LOCK display)
  endif()
  gtest_discover_tests(${name}_tests TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
                       PROPERTIES TIMEOUT 600 ${turns})
endfunction()

add_custom_target(tests)
file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list ${lists})
  get_filename_component(folder ${list} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
