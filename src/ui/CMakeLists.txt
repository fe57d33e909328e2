find_package(pugixml REQUIRED)
pkg_check_modules(ui_sdl REQUIRED IMPORTED_TARGET GLOBAL sdl2)

# The interface is a small part of a frame, and compiles much faster like this.
add_compile_options(-O1)
# Each part links only to those before it.
foreach(part input settings kit floor hud tools desk book saves shift sandbox editor menus shell)
  add_subdirectory(${part})
endforeach()
add_library(ui ALIAS ui_shell)
