add_layer(ui_menus PUBLIC ui_editor ui_sandbox)
