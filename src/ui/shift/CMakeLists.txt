add_layer(ui_shift PUBLIC ui_book ui_saves ui_settings)
