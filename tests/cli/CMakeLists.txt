find_package(nlohmann_json REQUIRED)

orloj_tests(cli orloj_test_support nlohmann_json::nlohmann_json)
add_dependencies(cli_tests orloj)
