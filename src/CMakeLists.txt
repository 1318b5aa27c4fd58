# The layers of the library. Each may include the public API and what it uses, directly or not.
# Every layer has errors to word, so the catalogue lies under them all.
suan_add_layer(text/catalogue)
suan_add_layer(core USES catalogue)
suan_add_layer(text USES core)
suan_add_layer(generate USES text)
suan_add_layer(numbers USES generate)
suan_add_layer(sticks USES generate)
# These three know the families through the public API alone.
suan_add_layer(draw USES generate)
suan_add_layer(io USES text)
suan_add_layer(commands USES draw io)
suan_add_layer(capi USES commands)

# Their own code takes little of any run, and this compiles it a third faster.
foreach(layer IN ITEMS draw capi)
  target_compile_options(suan_${layer} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()

target_compile_definitions(suan_core PRIVATE SUAN_VERSION="${PROJECT_VERSION}")
