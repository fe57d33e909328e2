find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(sdl REQUIRED IMPORTED_TARGET sdl2)

# The window tests run the same window and loop.
add_library(game_window STATIC loop.cpp window.cpp)
target_link_libraries(game_window PUBLIC ui PkgConfig::sdl)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/(window|loop)\\.cpp$")
add_executable(rushorder ${sources})
set_target_properties(rushorder PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(rushorder PRIVATE game_window CLI11::CLI11 nlohmann_json::nlohmann_json)
# Reading a command line is over in a moment, and CLI11 compiles several times as fast like this.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0
                                                COMPILE_DEFINITIONS RUSH_ORDER_VERSION="${PROJECT_VERSION}")
