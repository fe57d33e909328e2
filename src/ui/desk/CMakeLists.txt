add_layer(ui_desk PUBLIC ui_floor play audio)
