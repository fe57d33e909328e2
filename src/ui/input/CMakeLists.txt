add_layer(ui_input PUBLIC base PkgConfig::ui_sdl)
