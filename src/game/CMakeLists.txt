add_layer(game PUBLIC level physics)
