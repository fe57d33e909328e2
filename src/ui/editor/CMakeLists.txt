add_layer(ui_editor PUBLIC ui_shift)
