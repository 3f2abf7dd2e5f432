find_package(OpenMP REQUIRED COMPONENTS C)
sward_layer(scene sward_settings OpenMP::OpenMP_C)
