sward_layer(render sward_scene sward_gpu)
