add_layer(ui_saves PUBLIC ui_desk)
