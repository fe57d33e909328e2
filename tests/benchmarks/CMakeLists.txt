find_package(benchmark REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(benchmarks EXCLUDE_FROM_ALL ${sources} ../plan/grown_level.cpp)
set_target_properties(benchmarks PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(benchmarks PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(benchmarks PRIVATE game_window fmt::fmt benchmark::benchmark)
# Built with the tests so that it cannot rot, but run only by tools/benchmark.
add_dependencies(tests benchmarks)
