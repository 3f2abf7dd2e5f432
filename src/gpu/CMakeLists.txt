sward_layer(gpu sward_base glad)
