add_layer(play PUBLIC plan store)
