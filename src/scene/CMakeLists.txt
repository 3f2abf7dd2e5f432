sward_layer(scene sward_settings)
