add_layer(ui_tools PUBLIC ui_hud)
