# engine.js and engine.wasm. `scripts/package web` puts two builds of them into one site.
add_executable(orloj_wasm entry.cpp)
set_target_properties(orloj_wasm PROPERTIES OUTPUT_NAME engine)
target_link_libraries(orloj_wasm PRIVATE orloj_api)
# At -O3 Emscripten would rename the import that worker.js replaces. Without `web` it would start
# threads that do not know that they are threads.
target_link_options(orloj_wasm PRIVATE -O2 --no-entry -sMODULARIZE -sEXPORT_NAME=makeEngine
  -sENVIRONMENT=web,worker -sDYNAMIC_EXECUTION=0 -sWASM_BIGINT -sWASMFS -sFORCE_FILESYSTEM
  -sEXPORTED_RUNTIME_METHODS=FS,wasmMemory,wasmExports -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=1GB
  -sSTACK_SIZE=8MB)
if(ORLOJ_WASM_THREADS)
  # A thread cannot be started while the engine runs, so all are made beforehand.
  target_link_options(orloj_wasm PRIVATE -sPTHREAD_POOL_SIZE=Module.spareThreads
    -sPTHREAD_POOL_SIZE_STRICT=2 -sDEFAULT_PTHREAD_STACK_SIZE=4MB -Wno-pthreads-mem-growth)
endif()
