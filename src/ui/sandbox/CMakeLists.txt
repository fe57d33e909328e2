add_layer(ui_sandbox PUBLIC ui_book ui_saves ui_settings)
