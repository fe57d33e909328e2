add_layer(game PUBLIC sim fmt::fmt)
