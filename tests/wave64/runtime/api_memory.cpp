// Allocation and copies. Device memory is the process's own.
#include "api.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <map>
#include <mutex>

using namespace wave64;

namespace {

constexpr size_t alignment = 256;

struct Allocation {
  size_t bytes;
  hipMemoryType type;
};

std::mutex guard;

auto& allocations() {
  static auto& byAddress = *new std::map<char*, Allocation, std::greater<>>;
  return byAddress;
}

size_t roundUp(size_t bytes) { return (bytes + alignment - 1) / alignment * alignment; }

hipError_t allocate(void** result, size_t bytes, hipMemoryType type) {
  if (bytes == 0)
    return give(result, nullptr);
  auto* memory =
      bytes > deviceBytes ? nullptr : static_cast<char*>(std::aligned_alloc(alignment, roundUp(bytes)));
  if (!memory)
    return fail(hipErrorOutOfMemory);
  std::memset(memory, 0, bytes);
  const std::scoped_lock lock(guard);
  allocations()[memory] = {bytes, type};
  return give(result, memory);
}

template <class T> hipError_t fill(void* to, T value, size_t count) {
  if (count && !to)
    return fail(hipErrorInvalidValue);
  std::fill_n(static_cast<T*>(to), count, value);
  return hipSuccess;
}

hipError_t copy(void* to, const void* from, size_t bytes) {
  if (bytes == 0)
    return hipSuccess;
  if (!to || !from)
    return fail(hipErrorInvalidValue);
  std::memmove(to, from, bytes);
  return hipSuccess;
}

} // namespace

extern "C" {

hipError_t hipMalloc(void** result, size_t bytes) { return allocate(result, bytes, hipMemoryTypeDevice); }
hipError_t hipMallocAsync(void** result, size_t bytes, hipStream_t) { return hipMalloc(result, bytes); }
hipError_t hipMallocHost(void** result, size_t bytes) { return allocate(result, bytes, hipMemoryTypeHost); }
hipError_t hipMemAllocHost(void** result, size_t bytes) { return allocate(result, bytes, hipMemoryTypeHost); }
hipError_t hipHostMalloc(void** result, size_t bytes, unsigned) {
  return allocate(result, bytes, hipMemoryTypeHost);
}
hipError_t hipHostAlloc(void** result, size_t bytes, unsigned) {
  return allocate(result, bytes, hipMemoryTypeHost);
}
hipError_t hipMallocManaged(void** result, size_t bytes, unsigned) {
  return allocate(result, bytes, hipMemoryTypeManaged);
}

hipError_t hipMallocPitch(void** result, size_t* pitch, size_t width, size_t height) {
  *pitch = roundUp(width);
  return hipMalloc(result, *pitch * height);
}

hipError_t hipMalloc3D(hipPitchedPtr* result, hipExtent extent) {
  *result = {nullptr, 0, extent.width, extent.height};
  return hipMallocPitch(&result->ptr, &result->pitch, extent.width, extent.height * extent.depth);
}

// A pool only saves time, so all are one.
hipError_t hipDeviceGetDefaultMemPool(hipMemPool_t* pool, int) {
  return give(pool, reinterpret_cast<hipMemPool_t>(&guard));
}
hipError_t hipMemPoolCreate(hipMemPool_t* pool, const hipMemPoolProps*) {
  return hipDeviceGetDefaultMemPool(pool, 0);
}
hipError_t hipMemPoolSetAttribute(hipMemPool_t, hipMemPoolAttr, void*) { return hipSuccess; }
hipError_t hipMemPoolTrimTo(hipMemPool_t, size_t) { return hipSuccess; }
hipError_t hipMemPoolDestroy(hipMemPool_t) { return hipSuccess; }
hipError_t hipMallocFromPoolAsync(void** result, size_t bytes, hipMemPool_t, hipStream_t) {
  return hipMalloc(result, bytes);
}
hipError_t hipStreamAttachMemAsync(hipStream_t, void*, size_t, unsigned) { return hipSuccess; }

hipError_t hipFree(void* memory) {
  const std::scoped_lock lock(guard);
  if (memory && !allocations().erase(static_cast<char*>(memory)))
    return fail(hipErrorInvalidValue);
  std::free(memory);
  return hipSuccess;
}

hipError_t hipFreeAsync(void* memory, hipStream_t) { return hipFree(memory); }
hipError_t hipFreeHost(void* memory) { return hipFree(memory); }
hipError_t hipHostFree(void* memory) { return hipFree(memory); }
hipError_t hipHostRegister(void*, size_t, unsigned) { return hipSuccess; }
hipError_t hipHostUnregister(void*) { return hipSuccess; }
hipError_t hipHostGetDevicePointer(void** device, void* host, unsigned) { return give(device, host); }
hipError_t hipMemAdvise(const void*, size_t, hipMemoryAdvise, int) { return hipSuccess; }
hipError_t hipMemAdvise_v2(const void*, size_t, hipMemoryAdvise, hipMemLocation) { return hipSuccess; }
hipError_t hipMemPrefetchAsync(const void*, size_t, int, hipStream_t) { return hipSuccess; }
hipError_t hipMemPrefetchAsync_v2(const void*, size_t, hipMemLocation, unsigned, hipStream_t) {
  return hipSuccess;
}

hipError_t hipMemGetInfo(size_t* available, size_t* total) {
  const std::scoped_lock lock(guard);
  *available = deviceBytes;
  for (const auto& [address, allocation] : allocations())
    *available -= std::min(*available, allocation.bytes);
  return give(total, deviceBytes);
}

hipError_t hipPointerGetAttributes(hipPointerAttribute_t* attributes, const void* pointer) {
  const std::scoped_lock lock(guard);
  char* address = static_cast<char*>(const_cast<void*>(pointer));
  const auto owner = allocations().lower_bound(address);
  if (owner == allocations().end() || address >= owner->first + owner->second.bytes)
    return fail(hipErrorInvalidValue);
  hipPointerAttribute_t found{};
  found.type = owner->second.type;
  found.devicePointer = address;
  found.hostPointer = found.type == hipMemoryTypeDevice ? nullptr : address;
  found.isManaged = found.type == hipMemoryTypeManaged;
  return give(attributes, found);
}

hipError_t hipMemcpy(void* to, const void* from, size_t bytes, hipMemcpyKind) {
  return copy(to, from, bytes);
}
hipError_t hipMemcpyAsync(void* to, const void* from, size_t bytes, hipMemcpyKind, hipStream_t) {
  return copy(to, from, bytes);
}
hipError_t hipMemcpyWithStream(void* to, const void* from, size_t bytes, hipMemcpyKind, hipStream_t) {
  return copy(to, from, bytes);
}
hipError_t hipMemcpyHtoD(hipDeviceptr_t to, const void* from, size_t bytes) { return copy(to, from, bytes); }
hipError_t hipMemcpyDtoH(void* to, hipDeviceptr_t from, size_t bytes) { return copy(to, from, bytes); }
hipError_t hipMemcpyDtoD(hipDeviceptr_t to, hipDeviceptr_t from, size_t bytes) {
  return copy(to, from, bytes);
}
hipError_t hipMemcpyHtoDAsync(hipDeviceptr_t to, const void* from, size_t bytes, hipStream_t) {
  return copy(to, from, bytes);
}
hipError_t hipMemcpyDtoHAsync(void* to, hipDeviceptr_t from, size_t bytes, hipStream_t) {
  return copy(to, from, bytes);
}
hipError_t hipMemcpyDtoDAsync(hipDeviceptr_t to, hipDeviceptr_t from, size_t bytes, hipStream_t) {
  return copy(to, from, bytes);
}

hipError_t hipMemcpy2D(void* to, size_t toPitch, const void* from, size_t fromPitch, size_t width,
                       size_t height, hipMemcpyKind) {
  if (width > toPitch || width > fromPitch)
    return fail(hipErrorInvalidPitchValue);
  for (size_t row = 0; row < height; ++row)
    std::memmove(static_cast<char*>(to) + row * toPitch, static_cast<const char*>(from) + row * fromPitch,
                 width);
  return hipSuccess;
}

hipError_t hipMemcpy2DAsync(void* to, size_t toPitch, const void* from, size_t fromPitch, size_t width,
                            size_t height, hipMemcpyKind kind, hipStream_t) {
  return hipMemcpy2D(to, toPitch, from, fromPitch, width, height, kind);
}

hipError_t hipMemcpyPeerAsync(void* to, int, const void* from, int, size_t bytes, hipStream_t) {
  return copy(to, from, bytes);
}

hipError_t hipMemcpy3D(const hipMemcpy3DParms* copy) {
  const auto sliceOf = [](const hipPitchedPtr& volume, hipPos corner, size_t slice) {
    return static_cast<char*>(volume.ptr) + ((corner.z + slice) * volume.ysize + corner.y) * volume.pitch +
           corner.x;
  };
  hipError_t error = copy->srcArray || copy->dstArray ? fail(hipErrorInvalidValue) : hipSuccess;
  for (size_t slice = 0; slice < copy->extent.depth && error == hipSuccess; ++slice)
    error = hipMemcpy2D(sliceOf(copy->dstPtr, copy->dstPos, slice), copy->dstPtr.pitch,
                        sliceOf(copy->srcPtr, copy->srcPos, slice), copy->srcPtr.pitch, copy->extent.width,
                        copy->extent.height, copy->kind);
  return error;
}

hipError_t hipMemset(void* to, int value, size_t bytes) { return fill<std::uint8_t>(to, value, bytes); }
hipError_t hipMemsetAsync(void* to, int value, size_t bytes, hipStream_t) {
  return hipMemset(to, value, bytes);
}
hipError_t hipMemsetD8(hipDeviceptr_t to, unsigned char value, size_t count) {
  return fill(to, value, count);
}
hipError_t hipMemsetD16(hipDeviceptr_t to, unsigned short value, size_t count) {
  return fill(to, value, count);
}
hipError_t hipMemsetD32(hipDeviceptr_t to, int value, size_t count) { return fill(to, value, count); }
hipError_t hipMemsetD32Async(hipDeviceptr_t to, int value, size_t count, hipStream_t) {
  return fill(to, value, count);
}

hipError_t hipMemset2D(void* to, size_t pitch, int value, size_t width, size_t height) {
  for (size_t row = 0; row < height; ++row)
    std::memset(static_cast<char*>(to) + row * pitch, value, width);
  return hipSuccess;
}

hipError_t hipMemset3D(hipPitchedPtr to, int value, hipExtent extent) {
  hipError_t error = hipSuccess;
  for (size_t slice = 0; slice < extent.depth && error == hipSuccess; ++slice)
    error = hipMemset2D(static_cast<char*>(to.ptr) + slice * to.ysize * to.pitch, to.pitch, value,
                        extent.width, extent.height);
  return error;
}
}
