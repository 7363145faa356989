// Half precision.
// RUN: %python %S/check.py %s %t
#include "log.h"

#include <cuda_fp16.h>

__host__ __device__ Bits bits(__half x) { return bits(static_cast<float>(x)); }
__host__ __device__ Bits bits(__half2 x) { return bits(x.x) << 32 | bits(x.y); }

__host__ __device__ void on_both(Log& log, const Operands& in) {
  const __half a = as<__half>(in.half_bits[0]), b = as<__half>(in.half_bits[1]),
               c = as<__half>(in.half_bits[2]);
  const __half2 p(a, b), q(b, c);
  log("double2half", __double2half(in.dual[0]));
  log("half2char_rz", __half2char_rz(a));
  log("half2uchar_rz", __half2uchar_rz(a));
  log("ll2half_rn", __ll2half_rn(in.wide[0]));
  log("short2half_rn", __short2half_rn(in.word[0]));
  log("uint2half_rn", __uint2half_rn(in.word[0]));
  log("ull2half_rn", __ull2half_rn(in.wide[0]));
  log("ushort2half_rn", __ushort2half_rn(in.word[0]));
  log("float2half_rd", __float2half_rd(in.single[0]));
  log("float2half_ru", __float2half_ru(in.single[0]));
  log("float2half_rz", __float2half_rz(in.single[0]));
  log("half2int_rz", __half2int_rz(a));
  log("half2ll_rz", __half2ll_rz(a));
  log("half2short_rz", __half2short_rz(a));
  log("half2uint_rz", __half2uint_rz(a));
  log("half2ull_rz", __half2ull_rz(a));
  log("half2ushort_rz", __half2ushort_rz(a));
  log("int2half_rd", __int2half_rd(in.word[0]));
  log("int2half_ru", __int2half_ru(in.word[0]));
  log("int2half_rz", __int2half_rz(in.word[0]));
  log("ll2half_rd", __ll2half_rd(in.wide[0]));
  log("ll2half_ru", __ll2half_ru(in.wide[0]));
  log("ll2half_rz", __ll2half_rz(in.wide[0]));
  log("short2half_rd", __short2half_rd(in.word[0]));
  log("short2half_ru", __short2half_ru(in.word[0]));
  log("short2half_rz", __short2half_rz(in.word[0]));
  log("uint2half_rd", __uint2half_rd(in.word[0]));
  log("uint2half_ru", __uint2half_ru(in.word[0]));
  log("uint2half_rz", __uint2half_rz(in.word[0]));
  log("ull2half_rd", __ull2half_rd(in.wide[0]));
  log("ull2half_ru", __ull2half_ru(in.wide[0]));
  log("ull2half_rz", __ull2half_rz(in.wide[0]));
  log("ushort2half_rd", __ushort2half_rd(in.word[0]));
  log("ushort2half_ru", __ushort2half_ru(in.word[0]));
  log("ushort2half_rz", __ushort2half_rz(in.word[0]));
  log("hadd2_sat", __hadd2_sat(p, q));
  log("hadd_sat", __hadd_sat(a, b));
  log("hbequ2", __hbequ2(p, q));
  log("hbgeu2", __hbgeu2(p, q));
  log("hbgtu2", __hbgtu2(p, q));
  log("hbleu2", __hbleu2(p, q));
  log("hbltu2", __hbltu2(p, q));
  log("hbne2", __hbne2(p, q));
  log("hbneu2", __hbneu2(p, q));
  log("hgt2", __hgt2(p, q));
  log("hisinf", __hisinf(a));
  log("hisnan2", __hisnan2(p));
  log("hmax", __hmax(a, b));
  log("hmax2", __hmax2(p, q));
  log("hmax2_nan", __hmax2_nan(p, q));
  log("hmax_nan", __hmax_nan(a, b));
  log("hmin", __hmin(a, b));
  log("hmin2", __hmin2(p, q));
  log("hmin2_nan", __hmin2_nan(p, q));
  log("hmin_nan", __hmin_nan(a, b));
  log("hmul2_sat", __hmul2_sat(p, q));
  log("hmul_sat", __hmul_sat(a, b));
  log("hne", __hne(a, b));
  log("hne2", __hne2(p, q));
  log("hsub2_sat", __hsub2_sat(p, q));
  log("hsub_sat", __hsub_sat(a, b));
  log("heq2_mask", __heq2_mask(p, q));
  log("hequ2_mask", __hequ2_mask(p, q));
  log("hge2_mask", __hge2_mask(p, q));
  log("hgeu2_mask", __hgeu2_mask(p, q));
  log("hgt2_mask", __hgt2_mask(p, q));
  log("hgtu2_mask", __hgtu2_mask(p, q));
  log("hle2_mask", __hle2_mask(p, q));
  log("hleu2_mask", __hleu2_mask(p, q));
  log("hlt2_mask", __hlt2_mask(p, q));
  log("hltu2_mask", __hltu2_mask(p, q));
  log("hne2_mask", __hne2_mask(p, q));
  log("hneu2_mask", __hneu2_mask(p, q));
  log("hequ2", __hequ2(p, q));
  log("hgeu2", __hgeu2(p, q));
  log("hgtu2", __hgtu2(p, q));
  log("hleu2", __hleu2(p, q));
  log("hltu2", __hltu2(p, q));
  log("hneu2", __hneu2(p, q));
}

__device__ void on_device(Log& log, const Operands& in) {
  const __half a = as<__half>(in.half_bits[0]), b = as<__half>(in.half_bits[1]),
               c = as<__half>(in.half_bits[2]);
  const __half2 p(a, b), q(b, c), r(c, a);
  log("half2int_rd", __half2int_rd(a));
  log("half2int_rn", __half2int_rn(a));
  log("half2int_ru", __half2int_ru(a));
  log("half2ll_rd", __half2ll_rd(a));
  log("half2ll_rn", __half2ll_rn(a));
  log("half2ll_ru", __half2ll_ru(a));
  log("half2short_rd", __half2short_rd(a));
  log("half2short_rn", __half2short_rn(a));
  log("half2short_ru", __half2short_ru(a));
  log("half2uint_rd", __half2uint_rd(a));
  log("half2uint_rn", __half2uint_rn(a));
  log("half2uint_ru", __half2uint_ru(a));
  log("half2ull_rd", __half2ull_rd(a));
  log("half2ull_rn", __half2ull_rn(a));
  log("half2ull_ru", __half2ull_ru(a));
  log("half2ushort_rd", __half2ushort_rd(a));
  log("half2ushort_rn", __half2ushort_rn(a));
  log("half2ushort_ru", __half2ushort_ru(a));
  log("hfma", __hfma(a, b, c));
  log("hfma2", __hfma2(p, q, r));
  log("hfma2_sat", __hfma2_sat(p, q, r));
  log("hfma_sat", __hfma_sat(a, b, c));
  log("hcmadd", __hcmadd(p, q, r));
  log("hfma2_relu", __hfma2_relu(p, q, r));
  log("hfma_relu", __hfma_relu(a, b, c));
  const __half angle = 6 * in.fraction - 3;
  log.near("htanh", static_cast<float>(htanh(angle)), 1e-3);
  log.near("htanh_approx", static_cast<float>(htanh_approx(angle)), 2e-3);
  log.near("h2tanh", __low2float(h2tanh(__half2(angle, a))), 1e-3);
  log.near("h2tanh_approx", __high2float(h2tanh_approx(__half2(a, angle))), 2e-3);

  __half2* pair = static_cast<__half2*>(log.scratch);
  *pair = p;
  log("atomicAdd", atomicAdd(&pair->y, c));
  log("atomicAdd of pairs", atomicAdd(pair, q));
  log("sums", __ldcg(pair));
  __stcg(pair, r);
  __stwt(&pair->x, b);
  log("ldcv", __ldcv(&pair->x));
  log("ldlu", __ldlu(pair));
  log("ldg", __ldg(static_cast<const __half2*>(static_cast<const void*>(in.half_bits))));
}

__global__ void contend(__half2* sums) {
  atomicAdd(threadIdx.x % 2 ? &sums[0].x : &sums[0].y, __half(1.0f));
  atomicAdd(&sums[1], __half2(__half(1.0f), __half(-2.0f)));
}

int main(int count, char**) {
  __half2 sums[2], *shared = zeroed<__half2>(2);
  contend<<<2, 128>>>(shared);
  cudaMemcpy(sums, shared, sizeof sums, cudaMemcpyDeviceToHost);
  printf("contended: %016llx %016llx\n", bits(sums[0]), bits(sums[1]));
  return run(count > 1);
}
