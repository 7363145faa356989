// RUN: %check-port
#define BINARY(name, op, T, c) \
  __device__ T name(T a, T b) { T r; asm(#op " %0, %1, %2;" : "=" #c(r) : #c(a), #c(b)); return r; }
// CHECK: [](auto& operand0, auto operand1, auto operand2) {
// CHECK-NEXT: ptx_form = #op " " #c " " #c " " #c;
// CHECK-NEXT: if constexpr (__builtin_strcmp(ptx_form, "add.f32 f f f") == 0) {
// CHECK-NEXT: else if constexpr (__builtin_strcmp(ptx_form, "shl.b32 r r r") == 0) {
// CHECK-NEXT: else static_assert(sizeof operand0 == 0,
// CHECK-NEXT: }(r, a, b); return r; }
BINARY(plus, add.f32, float, f)
#define ON_WORDS(name, op) BINARY(name, op, unsigned, r)
ON_WORDS(shifted, shl.b32)

#ifdef OTHER
#define HINT ".nc"
#else
#define HINT ""
#endif
#define POINTER "l"
#define STORE(instruction, to, value) asm(instruction " [%0], %1;" :: POINTER(to), "r"(value))
// CHECK: ptx_form = instruction " " POINTER;
// CHECK-NEXT: "st.global.u32 l"
__device__ void copy(unsigned* to, const unsigned* from) {
  unsigned value;
  asm("ld.global" HINT ".u32 %0, [%1];" : "=r"(value) : "l"(from));
  // CHECK: ptx_form = "" HINT;
  STORE("st.global.u32", to, value + 1);
  asm("st.global.u32 [%0], %1;" :: POINTER(to), "r"(value));
  // CHECK: STORE(
  // CHECK-NEXT: hipshift::ptx::st
}

#define OLD_SHUFFLE(direction, v) asm("shfl." #direction ".b32 %0, %0, 1, 0;" : "+r"(v))
// CHECK: "up") == 0) { {{.*}}hipshift::ptx::shfl(hipshift::ptx::up, {{.*}}, hipshift::activemask())
__device__ void fromBelow(unsigned& value) { OLD_SHUFFLE(up, value); }

#ifdef OTHER
#define FUSED "mad.f32 "
#else
#define FUSED "fma.rn.f32 "
#endif
#define SUM_AND_DIFFERENCE(x, y) "add.f32 " #x ", " #x ", " #y "; " FUSED #y ", " #y ", 0fc0000000, " #x "; "
__device__ void butterfly(float& a, float& b) {
  asm(SUM_AND_DIFFERENCE(%0, %1) FUSED "%0, %0, %1, %1;" : "+f"(a), "+f"(b));
  // CHECK: ptx_form = SUM_AND_DIFFERENCE(%0, %1) " " FUSED;
  // CHECK-NEXT: "add.f32 %0, %0, %1; mad.f32 %1, %1, 0fc0000000, %0; mad.f32 ") == 0) { {{.*}}fma_rn
  // CHECK-NEXT: "add.f32 %0, %0, %1; fma.rn.f32 %1, %1, 0fc0000000, %0; fma.rn.f32 ") == 0) { {{.*}}fma_rn
  // CHECK-NEXT: else static_assert
}

#ifdef UNPORTABLE
#define ROUNDED(mode, x) asm("add." #mode ".f32 %0, %0, %0;" : "+f"(x))
// FINDING: :[[@LINE-1]]:26: error: inline PTX has no translation for the instruction 'add.rs.f32'
__device__ void round(float value) { ROUNDED(rn, value); ROUNDED(rs, value); }
#endif

#ifdef OTHER
#define PREFETCH(size) ".L2::" #size "B"
#else
#define PREFETCH(size)
#endif
__device__ unsigned loaded(const unsigned* from, unsigned more) {
  unsigned value;
  asm("ld.global" PREFETCH(128) ".u32 %0, [%1];" : "=r"(value) : "l"(from));
  // CHECK: ptx_form = "" PREFETCH(128);
  // nvcc takes operands with no comma between them.
  asm("add.u32 %0, %1, %2;" : "=r"(value) : "r"(value) "r"(more));
  return value;
}
