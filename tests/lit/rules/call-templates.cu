// The C++ forms of runtime calls, with every number of arguments that CUDA takes.
// RUN: %check-port
__device__ float table[4];
__global__ void kernel(float*) {}
struct Bytes { __host__ __device__ size_t operator()(int) const { return 0; } };

void symbols(float* p, void* address, size_t size, cudaStream_t s) {
  cudaMemcpyToSymbol(table, p, 4), cudaMemcpyToSymbol(table, p, 4, 0), cudaMemcpyToSymbol(table, p, 4, 0, cudaMemcpyDefault);
  cudaMemcpyFromSymbol(p, table, 4), cudaMemcpyFromSymbol(p, table, 4, 0), cudaMemcpyFromSymbol(p, table, 4, 0, cudaMemcpyDefault);
  cudaMemcpyToSymbolAsync(table, p, 4);
  // CHECK: hipMemcpyToSymbolAsync(table, p, 4, 0, hipMemcpyHostToDevice);
  cudaMemcpyToSymbolAsync(table, p, 4, 0), cudaMemcpyToSymbolAsync(table, p, 4, 0, cudaMemcpyDefault, s);
  cudaMemcpyFromSymbolAsync(p, table, 4), cudaMemcpyFromSymbolAsync(p, table, 4, 0), cudaMemcpyFromSymbolAsync(p, table, 4, 0, cudaMemcpyDefault);
  cudaGetSymbolAddress(&address, table), cudaGetSymbolSize(&size, table);
}

void graphs(cudaGraphNode_t node, cudaGraph_t graph, cudaGraphExec_t executable, float* p) {
  cudaGraphAddMemcpyNodeToSymbol(&node, graph, nullptr, 0, table, p, 4, 0, cudaMemcpyDefault);
  cudaGraphAddMemcpyNodeFromSymbol(&node, graph, nullptr, 0, p, table, 4, 0, cudaMemcpyDefault);
  cudaGraphMemcpyNodeSetParamsToSymbol(node, table, p, 4, 0, cudaMemcpyDefault);
  cudaGraphExecMemcpyNodeSetParamsFromSymbol(executable, node, p, table, 4, 0, cudaMemcpyDefault);
}

void memory(float* p, size_t pitch, cudaMemPool_t pool, cudaStream_t s) {
  cudaMalloc(&p, 4), cudaMallocPitch(&p, &pitch, 4, 4), cudaMallocManaged(&p, 4), cudaMallocManaged(&p, 4, cudaMemAttachHost);
  cudaMallocHost(&p, 4), cudaMallocHost(&p, 4, 0), cudaMallocHost((void**)&p, 4), cudaHostAlloc(&p, 4, 0);
  cudaMallocAsync(&p, 4, s), cudaMallocAsync(&p, 4, pool, s), cudaMallocFromPoolAsync(&p, 4, pool, s);
  cudaStreamWaitEvent(s, nullptr);
}

void occupancy(int n, size_t bytes, cudaLaunchConfig_t configuration, cudaFunction_t function) {
  cudaOccupancyMaxActiveBlocksPerMultiprocessor(&n, kernel, 32, 0);
  cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(&n, kernel, 32, 0, 0);
  cudaOccupancyMaxPotentialBlockSize(&n, &n, kernel), cudaOccupancyMaxPotentialBlockSize(&n, &n, kernel, 0, 0);
  cudaOccupancyMaxPotentialBlockSizeWithFlags(&n, &n, kernel);
  cudaOccupancyMaxPotentialBlockSizeVariableSMem(&n, &n, kernel, Bytes());
  cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags(&n, &n, kernel, Bytes());
  cudaOccupancyAvailableDynamicSMemPerBlock(&bytes, kernel, 1, 32);
  cudaLaunchKernelEx(&configuration, kernel, (float*)nullptr);
  cudaFuncSetAttribute(kernel, cudaFuncAttributePreferredSharedMemoryCarveout, cudaSharedmemCarveoutMaxShared);
}
