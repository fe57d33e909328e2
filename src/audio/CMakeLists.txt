pkg_check_modules(mixer REQUIRED IMPORTED_TARGET GLOBAL SDL2_mixer)
pkg_check_modules(ogg REQUIRED IMPORTED_TARGET ogg)
pkg_check_modules(alsa REQUIRED IMPORTED_TARGET alsa)

add_layer(audio PUBLIC game PRIVATE PkgConfig::mixer PkgConfig::ogg PkgConfig::alsa fmt::fmt)
