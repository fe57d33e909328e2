find_package(ICU REQUIRED COMPONENTS uc)
find_package(Threads REQUIRED)
add_layer(base PUBLIC fmt::fmt Threads::Threads PRIVATE ICU::uc)
