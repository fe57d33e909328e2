find_package(pugixml REQUIRED)

add_tests(campaign game pugixml::pugixml)
