add_layer(ui_book PUBLIC ui_desk ui_tools)
