sward_layer(settings sward_base)
