add_layer(plan PUBLIC game)
