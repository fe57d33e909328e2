add_layer(ui_settings PUBLIC ui_input view store PRIVATE pugixml::pugixml)
