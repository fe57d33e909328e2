find_package(pugixml REQUIRED)

add_tests(campaign play pugixml::pugixml)
