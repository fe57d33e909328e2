find_package(pugixml REQUIRED)
pkg_check_modules(ui_sdl REQUIRED IMPORTED_TARGET GLOBAL sdl2)

add_layer(ui PUBLIC audio view play PkgConfig::ui_sdl PRIVATE pugixml::pugixml)
# The interface is a small part of a frame, and compiles much faster like this.
target_compile_options(ui PRIVATE -O1)
