find_package(nlohmann_json REQUIRED)
add_tests(commands play nlohmann_json::nlohmann_json)
add_dependencies(commands_tests rushorder)
target_compile_definitions(commands_tests PRIVATE PROGRAM="$<TARGET_FILE:rushorder>" BUILD_DIR="${PROJECT_BINARY_DIR}")
