sward_layer(base sward_embedded)
