add_layer(ui_hud PUBLIC ui_floor play)
