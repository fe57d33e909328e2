find_package(OpenGL REQUIRED)
pkg_check_modules(ogre REQUIRED IMPORTED_TARGET OGRE)
pkg_check_modules(assimp REQUIRED IMPORTED_TARGET assimp)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET GLOBAL imgui)
pkg_get_variable(ogre_plugins OGRE plugindir)

add_layer(view PUBLIC game PkgConfig::imgui PRIVATE PkgConfig::ogre PkgConfig::assimp PkgConfig::stb OpenGL::GL fmt::fmt)
target_compile_definitions(view PRIVATE OGRE_PLUGINS="${ogre_plugins}" GL_GLEXT_PROTOTYPES)
