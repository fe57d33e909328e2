add_layer(ui_kit PUBLIC ui_input view)
