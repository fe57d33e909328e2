add_tests(desktop game_window PkgConfig::x11)
target_sources(desktop_tests PRIVATE ../window/main.cpp)
add_dependencies(desktop_tests rushorder)
target_compile_definitions(desktop_tests PRIVATE PROGRAM="$<TARGET_FILE:rushorder>")
