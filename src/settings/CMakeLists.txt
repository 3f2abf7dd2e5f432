pkg_check_modules(INIH REQUIRED IMPORTED_TARGET inih)
sward_layer(settings sward_base PkgConfig::INIH)
