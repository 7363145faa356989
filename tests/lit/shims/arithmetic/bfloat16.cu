// bfloat16.
// RUN: %python %S/check.py %s %t
#include "log.h"

#include <cuda_bf16.h>

__host__ __device__ Bits bits(__nv_bfloat16 x) { return bits(static_cast<float>(x)); }
__host__ __device__ Bits bits(__nv_bfloat162 x) { return bits(x.x) << 32 | bits(x.y); }

__host__ __device__ void on_both(Log& log, const Operands& in) {
  const __nv_bfloat16 a = as<__nv_bfloat16>(in.brain_bits[0]), b = as<__nv_bfloat16>(in.brain_bits[1]),
                      c = as<__nv_bfloat16>(in.brain_bits[2]);
  const __nv_bfloat162 p(a, b), q(b, c);
  log("bfloat162char_rz", __bfloat162char_rz(a));
  log("bfloat162int_rz", __bfloat162int_rz(a));
  log("bfloat162ll_rz", __bfloat162ll_rz(a));
  log("bfloat162short_rz", __bfloat162short_rz(a));
  log("bfloat162uchar_rz", __bfloat162uchar_rz(a));
  log("bfloat162uint_rz", __bfloat162uint_rz(a));
  log("bfloat162ull_rz", __bfloat162ull_rz(a));
  log("bfloat162ushort_rz", __bfloat162ushort_rz(a));
  log("float2bfloat162_rn", __float2bfloat162_rn(in.single[0]));
  log("float2bfloat16_rd", __float2bfloat16_rd(in.single[0]));
  log("float2bfloat16_rn", __float2bfloat16_rn(in.single[0]));
  log("float2bfloat16_ru", __float2bfloat16_ru(in.single[0]));
  log("float2bfloat16_rz", __float2bfloat16_rz(in.single[0]));
  log("floats2bfloat162_rn", __floats2bfloat162_rn(in.single[0], in.single[1]));
  log("ll2bfloat16_rn", __ll2bfloat16_rn(in.wide[0]));
  log("short2bfloat16_rn", __short2bfloat16_rn(in.word[0]));
  log("uint2bfloat16_rn", __uint2bfloat16_rn(in.word[0]));
  log("ull2bfloat16_rn", __ull2bfloat16_rn(in.wide[0]));
  log("ushort2bfloat16_rn", __ushort2bfloat16_rn(in.word[0]));
  log("make_bfloat162", make_bfloat162(a, b));
  log("int2bfloat16_rn", __int2bfloat16_rn(in.word[0]));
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
  log("hmin", __hmin(a, b));
  log("hmin2", __hmin2(p, q));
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
  const __nv_bfloat16 a = as<__nv_bfloat16>(in.brain_bits[0]), b = as<__nv_bfloat16>(in.brain_bits[1]),
                      c = as<__nv_bfloat16>(in.brain_bits[2]);
  const __nv_bfloat162 p(a, b), q(b, c), r(c, a);
  // On the host, CUDA does not order the two zeros in these.
  log("hmax2_nan", __hmax2_nan(p, q));
  log("hmax_nan", __hmax_nan(a, b));
  log("hmin2_nan", __hmin2_nan(p, q));
  log("hmin_nan", __hmin_nan(a, b));
  log("bfloat162int_rd", __bfloat162int_rd(a));
  log("bfloat162int_rn", __bfloat162int_rn(a));
  log("bfloat162int_ru", __bfloat162int_ru(a));
  log("bfloat162ll_rd", __bfloat162ll_rd(a));
  log("bfloat162ll_rn", __bfloat162ll_rn(a));
  log("bfloat162ll_ru", __bfloat162ll_ru(a));
  log("bfloat162short_rd", __bfloat162short_rd(a));
  log("bfloat162short_rn", __bfloat162short_rn(a));
  log("bfloat162short_ru", __bfloat162short_ru(a));
  log("bfloat162uint_rd", __bfloat162uint_rd(a));
  log("bfloat162uint_rn", __bfloat162uint_rn(a));
  log("bfloat162uint_ru", __bfloat162uint_ru(a));
  log("bfloat162ull_rd", __bfloat162ull_rd(a));
  log("bfloat162ull_rn", __bfloat162ull_rn(a));
  log("bfloat162ull_ru", __bfloat162ull_ru(a));
  log("bfloat162ushort_rd", __bfloat162ushort_rd(a));
  log("bfloat162ushort_rn", __bfloat162ushort_rn(a));
  log("bfloat162ushort_ru", __bfloat162ushort_ru(a));
  log("int2bfloat16_rd", __int2bfloat16_rd(in.word[0]));
  log("int2bfloat16_ru", __int2bfloat16_ru(in.word[0]));
  log("int2bfloat16_rz", __int2bfloat16_rz(in.word[0]));
  log("ll2bfloat16_rd", __ll2bfloat16_rd(in.wide[0]));
  log("ll2bfloat16_ru", __ll2bfloat16_ru(in.wide[0]));
  log("ll2bfloat16_rz", __ll2bfloat16_rz(in.wide[0]));
  log("short2bfloat16_rd", __short2bfloat16_rd(in.word[0]));
  log("short2bfloat16_ru", __short2bfloat16_ru(in.word[0]));
  log("short2bfloat16_rz", __short2bfloat16_rz(in.word[0]));
  log("uint2bfloat16_rd", __uint2bfloat16_rd(in.word[0]));
  log("uint2bfloat16_ru", __uint2bfloat16_ru(in.word[0]));
  log("uint2bfloat16_rz", __uint2bfloat16_rz(in.word[0]));
  log("ull2bfloat16_rd", __ull2bfloat16_rd(in.wide[0]));
  log("ull2bfloat16_ru", __ull2bfloat16_ru(in.wide[0]));
  log("ull2bfloat16_rz", __ull2bfloat16_rz(in.wide[0]));
  log("ushort2bfloat16_rd", __ushort2bfloat16_rd(in.word[0]));
  log("ushort2bfloat16_ru", __ushort2bfloat16_ru(in.word[0]));
  log("ushort2bfloat16_rz", __ushort2bfloat16_rz(in.word[0]));
  log("hfma", __hfma(a, b, c));
  log("hfma2", __hfma2(p, q, r));
  log("hfma2_sat", __hfma2_sat(p, q, r));
  log("hfma_sat", __hfma_sat(a, b, c));
  log("hcmadd", __hcmadd(p, q, r));
  log("hfma2_relu", __hfma2_relu(p, q, r));
  log("hfma_relu", __hfma_relu(a, b, c));
  const __nv_bfloat16 angle = 6 * in.fraction - 3;
  log.near("htanh", static_cast<float>(htanh(angle)), 8e-3);
  log.near("htanh_approx", static_cast<float>(htanh_approx(angle)), 8e-3);
  log.near("h2tanh", __low2float(h2tanh(__nv_bfloat162(angle, a))), 8e-3);
  log.near("h2tanh_approx", __high2float(h2tanh_approx(__nv_bfloat162(a, angle))), 8e-3);

  __nv_bfloat162* pair = static_cast<__nv_bfloat162*>(log.scratch);
  *pair = p;
  log("atomicAdd", atomicAdd(&pair->y, c));
  log("atomicAdd of pairs", atomicAdd(pair, q));
  log("sums", __ldcg(pair));
  __stcg(pair, r);
  __stwt(&pair->x, b);
  log("ldcv", __ldcv(&pair->x));
  log("ldlu", __ldlu(pair));
  log("ldg", __ldg(static_cast<const __nv_bfloat162*>(static_cast<const void*>(in.brain_bits))));
}

__global__ void contend(__nv_bfloat162* sums) {
  atomicAdd(threadIdx.x % 2 ? &sums[0].x : &sums[0].y, __nv_bfloat16(1.0f));
  atomicAdd(&sums[1], __nv_bfloat162(__nv_bfloat16(1.0f), __nv_bfloat16(-2.0f)));
}

int main(int count, char**) {
  __nv_bfloat162 sums[2], *shared = zeroed<__nv_bfloat162>(2);
  contend<<<2, 128>>>(shared);
  cudaMemcpy(sums, shared, sizeof sums, cudaMemcpyDeviceToHost);
  printf("contended: %016llx %016llx\n", bits(sums[0]), bits(sums[1]));
  return run(count > 1);
}
