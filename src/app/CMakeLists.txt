find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(sdl REQUIRED IMPORTED_TARGET sdl2)
pkg_check_modules(app_stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(x11 REQUIRED IMPORTED_TARGET GLOBAL x11)

# The window tests run the same window and loop.
set(window_sources loop.cpp window.cpp x11.cpp)
add_library(game_window STATIC ${window_sources})
share_headers(game_window)
target_link_libraries(game_window PUBLIC ui PkgConfig::sdl PRIVATE PkgConfig::app_stb PkgConfig::x11)

file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
list(REMOVE_ITEM sources ${window_sources})
add_executable(rushorder ${sources})
set_target_properties(rushorder PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(rushorder PRIVATE game_window CLI11::CLI11 nlohmann_json::nlohmann_json)
# Reading a command line is over in a moment, and CLI11 compiles several times as fast like this.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0
                                                COMPILE_DEFINITIONS RUSH_ORDER_VERSION="${PROJECT_VERSION}")
