// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// Forms of runtime and driver calls that CUDA has and HIP lacks. Each is a template, so that a later ROCm's
// own function wins over it. An argument that asks for something HIP cannot do gives hipErrorNotSupported.
#ifndef HIPSHIFT_OVERLOADS_H
#define HIPSHIFT_OVERLOADS_H

#include <hip/hip_runtime_api.h>

#ifdef __cplusplus
namespace hipshift {

struct GraphExecUpdateResultInfo {
  hipGraphExecUpdateResult result;
  hipGraphNode_t errorNode;
  hipGraphNode_t errorFromNode;
};

// Only all zeros, which asks for nothing, can be passed on.
struct CtxCreateParams {
  void* execAffinityParams;
  int numExecAffinityParams;
  void* cigParams;
};

// Every edge in HIP is of the default kind, which is all zeros.
inline bool areDefaultEdges(const hipGraphEdgeData* edges, size_t count) {
  for (size_t i = 0; edges != nullptr && i < count; ++i) {
    if (edges[i].from_port != 0 || edges[i].to_port != 0 || edges[i].type != 0)
      return false;
  }
  return true;
}

inline hipError_t withDefaultEdges(hipError_t status, hipGraphEdgeData* edges, const size_t* count) {
  for (size_t i = 0; status == hipSuccess && edges != nullptr && i < *count; ++i)
    edges[i] = hipGraphEdgeData();
  return status;
}

} // namespace hipshift

template <class... Parameters>
hipError_t hipFuncGetAttributes(hipFuncAttributes* attributes, void (*kernel)(Parameters...)) {
  return hipFuncGetAttributes(attributes, (const void*)kernel);
}

template <class... Parameters>
hipError_t hipFuncSetAttribute(void (*kernel)(Parameters...), hipFuncAttribute attribute, int value) {
  return hipFuncSetAttribute((const void*)kernel, attribute, value);
}

template <class... Parameters>
hipError_t hipFuncSetCacheConfig(void (*kernel)(Parameters...), hipFuncCache_t config) {
  return hipFuncSetCacheConfig((const void*)kernel, config);
}

template <class... Parameters>
hipError_t hipFuncSetSharedMemConfig(void (*kernel)(Parameters...), hipSharedMemConfig config) {
  return hipFuncSetSharedMemConfig((const void*)kernel, config);
}

template <class... Parameters>
hipError_t hipLaunchKernel(void (*kernel)(Parameters...), dim3 grid, dim3 block, void** arguments,
                           size_t bytes = 0, hipStream_t stream = nullptr) {
  return hipLaunchKernel((const void*)kernel, grid, block, arguments, bytes, stream);
}

template <class Kernel>
hipError_t hipLaunchCooperativeKernel(Kernel* kernel, dim3 grid, dim3 block, void** arguments,
                                      unsigned bytes = 0) {
  return hipLaunchCooperativeKernel((const void*)kernel, grid, block, arguments, bytes, nullptr);
}

template <class T> hipError_t hipHostGetDevicePointer(T** onDevice, void* onHost, unsigned flags) {
  return hipHostGetDevicePointer((void**)onDevice, onHost, flags);
}

template <class Symbol>
hipError_t hipMemcpyToSymbolAsync(const Symbol& symbol, const void* from, size_t bytes, size_t offset = 0) {
  return hipMemcpyToSymbolAsync(symbol, from, bytes, offset, hipMemcpyHostToDevice);
}

template <class Symbol>
hipError_t hipMemcpyFromSymbolAsync(void* to, const Symbol& symbol, size_t bytes, size_t offset = 0) {
  return hipMemcpyFromSymbolAsync(to, symbol, bytes, offset, hipMemcpyDeviceToHost);
}

template <class = void> hipError_t hipEventCreate(hipEvent_t* event, unsigned flags) {
  return hipEventCreateWithFlags(event, flags);
}

template <class = void>
hipError_t hipGraphInstantiate(hipGraphExec_t* executable, hipGraph_t graph, unsigned long long flags = 0) {
  return hipGraphInstantiateWithFlags(executable, graph, flags);
}

template <class = void>
hipError_t hipMemAdvise(const void* memory, size_t bytes, hipMemoryAdvise advice, hipMemLocation location) {
  return hipMemAdvise_v2(memory, bytes, advice, location);
}

template <class = void>
hipError_t hipMemPrefetchAsync(const void* memory, size_t bytes, hipMemLocation location, unsigned flags,
                               hipStream_t stream = nullptr) {
  return hipMemPrefetchAsync_v2(memory, bytes, location, flags, stream);
}

template <class = void>
hipError_t hipStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus* status,
                                   unsigned long long* id = nullptr, hipGraph_t* graph = nullptr,
                                   const hipGraphNode_t** nodes = nullptr, size_t* count = nullptr) {
  return hipStreamGetCaptureInfo_v2(stream, status, id, graph, nodes, count);
}

template <class = void>
hipError_t hipStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus* status, unsigned long long* id,
                                   hipGraph_t* graph, const hipGraphNode_t** nodes,
                                   const hipGraphEdgeData** edges, size_t* count) {
  if (edges != nullptr)
    return hipErrorNotSupported;
  return hipStreamGetCaptureInfo_v2(stream, status, id, graph, nodes, count);
}

template <class = void>
hipError_t hipStreamUpdateCaptureDependencies(hipStream_t stream, hipGraphNode_t* nodes,
                                              const hipGraphEdgeData* edges, size_t count,
                                              unsigned flags = 0) {
  if (!hipshift::areDefaultEdges(edges, count))
    return hipErrorNotSupported;
  return hipStreamUpdateCaptureDependencies(stream, nodes, count, flags);
}

template <class = void>
hipError_t hipGraphAddDependencies(hipGraph_t graph, const hipGraphNode_t* from, const hipGraphNode_t* to,
                                   const hipGraphEdgeData* edges, size_t count) {
  if (!hipshift::areDefaultEdges(edges, count))
    return hipErrorNotSupported;
  return hipGraphAddDependencies(graph, from, to, count);
}

template <class = void>
hipError_t hipGraphRemoveDependencies(hipGraph_t graph, const hipGraphNode_t* from, const hipGraphNode_t* to,
                                      const hipGraphEdgeData* edges, size_t count) {
  if (!hipshift::areDefaultEdges(edges, count))
    return hipErrorNotSupported;
  return hipGraphRemoveDependencies(graph, from, to, count);
}

template <class = void>
hipError_t hipGraphAddNode(hipGraphNode_t* node, hipGraph_t graph, const hipGraphNode_t* dependencies,
                           const hipGraphEdgeData* edges, size_t count, hipGraphNodeParams* parameters) {
  if (!hipshift::areDefaultEdges(edges, count))
    return hipErrorNotSupported;
  return hipGraphAddNode(node, graph, dependencies, count, parameters);
}

template <class = void>
hipError_t hipGraphGetEdges(hipGraph_t graph, hipGraphNode_t* from, hipGraphNode_t* to,
                            hipGraphEdgeData* edges, size_t* count) {
  return hipshift::withDefaultEdges(hipGraphGetEdges(graph, from, to, count), edges, count);
}

template <class = void>
hipError_t hipGraphNodeGetDependencies(hipGraphNode_t node, hipGraphNode_t* nodes, hipGraphEdgeData* edges,
                                       size_t* count) {
  return hipshift::withDefaultEdges(hipGraphNodeGetDependencies(node, nodes, count), edges, count);
}

template <class = void>
hipError_t hipGraphNodeGetDependentNodes(hipGraphNode_t node, hipGraphNode_t* nodes, hipGraphEdgeData* edges,
                                         size_t* count) {
  return hipshift::withDefaultEdges(hipGraphNodeGetDependentNodes(node, nodes, count), edges, count);
}

template <class = void>
hipError_t hipGraphExecUpdate(hipGraphExec_t executable, hipGraph_t graph,
                              hipshift::GraphExecUpdateResultInfo* info) {
  info->errorFromNode = nullptr;
  return hipGraphExecUpdate(executable, graph, &info->errorNode, &info->result);
}

template <class = void>
hipError_t hipCtxCreate(hipCtx_t* context, const hipshift::CtxCreateParams* parameters, unsigned flags,
                        hipDevice_t device) {
  if (parameters != nullptr && (parameters->numExecAffinityParams != 0 || parameters->cigParams != nullptr))
    return hipErrorNotSupported;
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
  return hipCtxCreate(context, flags, device);
#pragma GCC diagnostic pop
}

template <class = void>
hipError_t hipModuleOccupancyMaxPotentialBlockSize(int* grid, int* block, hipFunction_t kernel,
                                                   size_t (*bytesForBlock)(int), size_t bytes,
                                                   int largestBlock) {
  if (bytesForBlock != nullptr)
    return hipErrorNotSupported;
  return hipModuleOccupancyMaxPotentialBlockSize(grid, block, kernel, bytes, largestBlock);
}
#endif

#endif
