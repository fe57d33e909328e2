add_layer(sim PUBLIC base)
# An event passes through several files, and is faster with its steps inlined.
set_target_properties(sim PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE BATCH UNITY_BUILD_BATCH_SIZE 0)
