add_layer(sim)
