add_layer(ui_shell PUBLIC ui_menus)
