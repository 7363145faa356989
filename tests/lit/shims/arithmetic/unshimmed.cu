// The exact intrinsics that have no shim, because HIP's own give CUDA's results.
// RUN: %python %S/check.py %s %t
#include "log.h"

#include <cuda_bf16.h>
#include <cuda_fp16.h>

__host__ __device__ Bits bits(__half x) { return bits(__half2float(x)); }
__host__ __device__ Bits bits(__half2 x) { return bits(__half22float2(x)); }
__host__ __device__ Bits bits(__nv_bfloat16 x) { return bits(__bfloat162float(x)); }
__host__ __device__ Bits bits(__nv_bfloat162 x) { return bits(__bfloat1622float2(x)); }

__host__ __device__ void on_both(Log&, const Operands&) {}

__device__ void on_device(Log& log, const Operands& in) {
  const int* i = reinterpret_cast<const int*>(in.word);
  const long long* l = reinterpret_cast<const long long*>(in.wide);
  const __half h[] = {as<__half>(in.half_bits[0]), as<__half>(in.half_bits[1]), as<__half>(in.half_bits[2])};
  const __nv_bfloat16 b[] = {as<__nv_bfloat16>(in.brain_bits[0]), as<__nv_bfloat16>(in.brain_bits[1]),
                             as<__nv_bfloat16>(in.brain_bits[2])};
  const __half2 hh[] = {{h[0], h[1]}, {h[1], h[2]}};
  const __nv_bfloat162 bb[] = {{b[0], b[1]}, {b[1], b[2]}};
  log("brev", __brev(in.word[0]));
  log("brevll", __brevll(in.wide[0]));
  log("byte_perm", __byte_perm(in.word[0], in.word[1], in.word[2]));
  log("clz", __clz(i[0]));
  log("clzll", __clzll(l[0]));
  log("ddiv_rn", __ddiv_rn(in.dual[0], in.dual[1]));
  log("double2float_rd", __double2float_rd(in.dual[0]));
  log("double2float_rn", __double2float_rn(in.dual[0]));
  log("double2float_ru", __double2float_ru(in.dual[0]));
  log("double2float_rz", __double2float_rz(in.dual[0]));
  log("drcp_rn", __drcp_rn(in.dual[0]));
  log("dsqrt_rn", __dsqrt_rn(in.dual[0]));
  log("fdiv_rn", __fdiv_rn(in.single[0], in.single[1]));
  log("ffs", __ffs(i[0]));
  log("fma_rn", __fma_rn(in.dual[0], in.dual[1], in.dual[2]));
  log("fmaf_rn", __fmaf_rn(in.single[0], in.single[1], in.single[2]));
  log("frcp_rn", __frcp_rn(in.single[0]));
  log("funnelshift_l", __funnelshift_l(in.word[0], in.word[1], in.word[2]));
  log("funnelshift_lc", __funnelshift_lc(in.word[0], in.word[1], in.word[2]));
  log("funnelshift_r", __funnelshift_r(in.word[0], in.word[1], in.word[2]));
  log("funnelshift_rc", __funnelshift_rc(in.word[0], in.word[1], in.word[2]));
  log("hiloint2double", __hiloint2double(i[0], i[1]));
  log("int2double_rn", __int2double_rn(i[0]));
  log("int2float_rd", __int2float_rd(i[0]));
  log("int2float_rn", __int2float_rn(i[0]));
  log("int2float_ru", __int2float_ru(i[0]));
  log("int2float_rz", __int2float_rz(i[0]));
  log("ll2double_rd", __ll2double_rd(l[0]));
  log("ll2double_rn", __ll2double_rn(l[0]));
  log("ll2double_ru", __ll2double_ru(l[0]));
  log("ll2double_rz", __ll2double_rz(l[0]));
  log("ll2float_rd", __ll2float_rd(l[0]));
  log("ll2float_rn", __ll2float_rn(l[0]));
  log("ll2float_ru", __ll2float_ru(l[0]));
  log("ll2float_rz", __ll2float_rz(l[0]));
  log("mul24", __mul24(i[0], i[1]));
  log("mul64hi", __mul64hi(l[0], l[1]));
  log("mulhi", __mulhi(i[0], i[1]));
  log("rhadd", __rhadd(i[0], i[1]));
  log("sad", __sad(i[0], i[1], in.word[2]));
  log("uhadd", __uhadd(in.word[0], in.word[1]));
  log("uint2double_rn", __uint2double_rn(in.word[0]));
  log("uint2float_rd", __uint2float_rd(in.word[0]));
  log("uint2float_rn", __uint2float_rn(in.word[0]));
  log("uint2float_ru", __uint2float_ru(in.word[0]));
  log("uint2float_rz", __uint2float_rz(in.word[0]));
  log("ull2double_rd", __ull2double_rd(in.wide[0]));
  log("ull2double_rn", __ull2double_rn(in.wide[0]));
  log("ull2double_ru", __ull2double_ru(in.wide[0]));
  log("ull2double_rz", __ull2double_rz(in.wide[0]));
  log("ull2float_rd", __ull2float_rd(in.wide[0]));
  log("ull2float_rn", __ull2float_rn(in.wide[0]));
  log("ull2float_ru", __ull2float_ru(in.wide[0]));
  log("ull2float_rz", __ull2float_rz(in.wide[0]));
  log("umul64hi", __umul64hi(in.wide[0], in.wide[1]));
  log("umulhi", __umulhi(in.word[0], in.word[1]));
  log("urhadd", __urhadd(in.word[0], in.word[1]));
  log("usad", __usad(in.word[0], in.word[1], in.word[2]));
  log("float2half", __float2half(in.single[0]));
  log("float2half2_rn", __float2half2_rn(in.single[0]));
  log("float2half_rn", __float2half_rn(in.single[0]));
  log("floats2half2_rn", __floats2half2_rn(in.single[0], in.single[1]));
  log("h2div", __h2div(hh[0], hh[1]));
  log("habs", __habs(h[0]));
  log("habs2", __habs2(hh[0]));
  log("hadd", __hadd(h[0], h[1]));
  log("hadd2", __hadd2(hh[0], hh[1]));
  log("hadd2_rn", __hadd2_rn(hh[0], hh[1]));
  log("hadd_rn", __hadd_rn(h[0], h[1]));
  log("half22float2", __half22float2(hh[0]));
  log("half2float", __half2float(h[0]));
  log("hbeq2", __hbeq2(hh[0], hh[1]));
  log("hbge2", __hbge2(hh[0], hh[1]));
  log("hbgt2", __hbgt2(hh[0], hh[1]));
  log("hble2", __hble2(hh[0], hh[1]));
  log("hblt2", __hblt2(hh[0], hh[1]));
  log("hdiv", __hdiv(h[0], h[1]));
  log("heq", __heq(h[0], h[1]));
  log("heq2", __heq2(hh[0], hh[1]));
  log("hequ", __hequ(h[0], h[1]));
  log("hge", __hge(h[0], h[1]));
  log("hge2", __hge2(hh[0], hh[1]));
  log("hgeu", __hgeu(h[0], h[1]));
  log("hgt", __hgt(h[0], h[1]));
  log("hgtu", __hgtu(h[0], h[1]));
  log("hisnan", __hisnan(h[0]));
  log("hle", __hle(h[0], h[1]));
  log("hle2", __hle2(hh[0], hh[1]));
  log("hleu", __hleu(h[0], h[1]));
  log("hlt", __hlt(h[0], h[1]));
  log("hlt2", __hlt2(hh[0], hh[1]));
  log("hltu", __hltu(h[0], h[1]));
  log("hmul", __hmul(h[0], h[1]));
  log("hmul2", __hmul2(hh[0], hh[1]));
  log("hmul2_rn", __hmul2_rn(hh[0], hh[1]));
  log("hmul_rn", __hmul_rn(h[0], h[1]));
  log("hneg", __hneg(h[0]));
  log("hneg2", __hneg2(hh[0]));
  log("hneu", __hneu(h[0], h[1]));
  log("hsub", __hsub(h[0], h[1]));
  log("hsub2", __hsub2(hh[0], hh[1]));
  log("hsub2_rn", __hsub2_rn(hh[0], hh[1]));
  log("hsub_rn", __hsub_rn(h[0], h[1]));
  log("int2half_rn", __int2half_rn(i[0]));
  log("h2ceil", h2ceil(hh[0]));
  log("h2floor", h2floor(hh[0]));
  log("h2rint", h2rint(hh[0]));
  log("h2trunc", h2trunc(hh[0]));
  log("hceil", hceil(h[0]));
  log("hfloor", hfloor(h[0]));
  log("hrint", hrint(h[0]));
  log("htrunc", htrunc(h[0]));
  log("bfloat1622float2", __bfloat1622float2(bb[0]));
  log("bfloat162float", __bfloat162float(b[0]));
  log("double2bfloat16", __double2bfloat16(in.dual[0]));
  log("float2bfloat16", __float2bfloat16(in.single[0]));
  log("h2div of bfloat16", __h2div(bb[0], bb[1]));
  log("habs of bfloat16", __habs(b[0]));
  log("habs2 of bfloat16", __habs2(bb[0]));
  log("hadd of bfloat16", __hadd(b[0], b[1]));
  log("hadd2 of bfloat16", __hadd2(bb[0], bb[1]));
  log("hadd2_rn of bfloat16", __hadd2_rn(bb[0], bb[1]));
  log("hadd_rn of bfloat16", __hadd_rn(b[0], b[1]));
  log("hbeq2 of bfloat16", __hbeq2(bb[0], bb[1]));
  log("hbge2 of bfloat16", __hbge2(bb[0], bb[1]));
  log("hbgt2 of bfloat16", __hbgt2(bb[0], bb[1]));
  log("hble2 of bfloat16", __hble2(bb[0], bb[1]));
  log("hblt2 of bfloat16", __hblt2(bb[0], bb[1]));
  log("hdiv of bfloat16", __hdiv(b[0], b[1]));
  log("heq of bfloat16", __heq(b[0], b[1]));
  log("heq2 of bfloat16", __heq2(bb[0], bb[1]));
  log("hequ of bfloat16", __hequ(b[0], b[1]));
  log("hge of bfloat16", __hge(b[0], b[1]));
  log("hge2 of bfloat16", __hge2(bb[0], bb[1]));
  log("hgeu of bfloat16", __hgeu(b[0], b[1]));
  log("hgt of bfloat16", __hgt(b[0], b[1]));
  log("hgtu of bfloat16", __hgtu(b[0], b[1]));
  log("hisnan of bfloat16", __hisnan(b[0]));
  log("hle of bfloat16", __hle(b[0], b[1]));
  log("hle2 of bfloat16", __hle2(bb[0], bb[1]));
  log("hleu of bfloat16", __hleu(b[0], b[1]));
  log("hlt of bfloat16", __hlt(b[0], b[1]));
  log("hlt2 of bfloat16", __hlt2(bb[0], bb[1]));
  log("hltu of bfloat16", __hltu(b[0], b[1]));
  log("hmul of bfloat16", __hmul(b[0], b[1]));
  log("hmul2 of bfloat16", __hmul2(bb[0], bb[1]));
  log("hmul2_rn of bfloat16", __hmul2_rn(bb[0], bb[1]));
  log("hmul_rn of bfloat16", __hmul_rn(b[0], b[1]));
  log("hneg of bfloat16", __hneg(b[0]));
  log("hneg2 of bfloat16", __hneg2(bb[0]));
  log("hneu of bfloat16", __hneu(b[0], b[1]));
  log("hsub of bfloat16", __hsub(b[0], b[1]));
  log("hsub2 of bfloat16", __hsub2(bb[0], bb[1]));
  log("hsub2_rn of bfloat16", __hsub2_rn(bb[0], bb[1]));
  log("hsub_rn of bfloat16", __hsub_rn(b[0], b[1]));
  log("h2ceil of bfloat16", h2ceil(bb[0]));
  log("h2floor of bfloat16", h2floor(bb[0]));
  log("h2rint of bfloat16", h2rint(bb[0]));
  log("h2trunc of bfloat16", h2trunc(bb[0]));
  log("hceil of bfloat16", hceil(b[0]));
  log("hfloor of bfloat16", hfloor(b[0]));
  log("hrint of bfloat16", hrint(b[0]));
  log("htrunc of bfloat16", htrunc(b[0]));
}

int main(int count, char**) { return run(count > 1); }
