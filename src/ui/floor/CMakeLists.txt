add_layer(ui_floor PUBLIC ui_kit)
