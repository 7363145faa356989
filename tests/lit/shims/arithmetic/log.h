// Runs a test's on_both and on_device over edge values and seeded ones, and prints a line for each thing
// logged.
#ifndef LOG_H
#define LOG_H

#include <cmath>
#include <cstdio>
#include <cstring>
#include <random>
#include <vector>

using Bits = unsigned long long;

template <class To, class From> __host__ __device__ To as(From from) {
  static_assert(sizeof(To) == sizeof(From), "the sizes differ");
  To to;
  memcpy(static_cast<void*>(&to), static_cast<void*>(&from), sizeof to);
  return to;
}

// All NaNs count as one. An integer is widened by its own sign.
template <class Integer> __host__ __device__ Bits bits(Integer x) { return x; }
__host__ __device__ inline Bits bits(float x) { return x != x ? 0x7fffffff : as<unsigned>(x); }
__host__ __device__ inline Bits bits(double x) { return x != x ? ~0ull >> 1 : as<Bits>(x); }
__host__ __device__ inline Bits bits(float2 x) { return bits(x.x) << 32 | bits(x.y); }
__host__ __device__ inline Bits bits(float4 x) {
  return bits(make_float2(x.x, x.y)) + 3 * bits(make_float2(x.z, x.w));
}

// For a type without padding.
template <class Value> __host__ __device__ Bits bytes(const Value& value) {
  Bits hash = 0;
  for (size_t i = 0; i < sizeof value; ++i)
    hash = hash * 257 + reinterpret_cast<const unsigned char*>(&value)[i];
  return hash;
}

// Complex operands: one whose parts are in a given ratio, and one whose parts lie between 1 and 2.
template <class Complex> __host__ __device__ Complex skewed(Complex z, float ratio) {
  z.y = z.x * ratio;
  return z;
}
template <class Complex> __host__ __device__ Complex ordinary(Complex z) {
  z.x = 1 + bits(z.x) % 1021 / 1021.0;
  z.y = 1 + bits(z.y) % 1021 / 1021.0;
  return z;
}

struct Operands {
  Bits wide[3];
  double dual[3], fraction, special;
  unsigned word[3];
  float single[3];
  unsigned short half_bits[4], brain_bits[4];
};

constexpr int edge_count = 32, case_count = 4096, near_count = 16, line_count = 700;

struct Line {
  char name[64];
  double tolerance;
  bool at_edges;
  Bits values[case_count];
};

struct Log {
  Line* lines;
  void* scratch;
  int index, line;

  __host__ __device__ __noinline__ void put(const char* name, Bits value, double tolerance) {
    for (int i = 0; index == 0 && name[i] != 0; ++i)
      lines[line].name[i] = name[i];
    lines[line].tolerance = tolerance;
    lines[line++].values[index] = value;
  }
  template <class Value> __host__ __device__ void operator()(const char* name, Value value) {
    put(name, bits(value), 0);
  }
  // The tolerance is relative.
  __host__ __device__ void near(const char* name, double value, double tolerance) {
    put(name, bits(value), tolerance);
  }
  // The same at each edge value too. At every pair of them, the kind of result must agree.
  __host__ __device__ void edges(const char* name, double value, double tolerance) {
    lines[line].at_edges = true;
    near(name, value, tolerance);
  }
};

__host__ __device__ void on_both(Log& log, const Operands& in);
__device__ void on_device(Log& log, const Operands& in);

// Every pair of edges comes first. Seeded values often have few bits or like sizes, so as to tie and cancel.
class Source {
public:
  void integers(Bits* out, int width, int index) {
    const Bits all = ~0ull >> (64 - width), top = all / 2 + 1, lanes = all / 0xffff;
    const Bits edges[edge_count / 2] = {0,
                                        1,
                                        2,
                                        0x7f,
                                        0x80,
                                        0xff,
                                        2049,
                                        0x7fff,
                                        0x8000,
                                        65519,
                                        65520,
                                        top,
                                        top / 2 + top / 512 + 1,
                                        lanes * 0x8000,
                                        lanes * 0x8080,
                                        lanes * 0x7f80};
    for (int i = 0; i < 3; ++i) {
      const int edge = pick(index, i);
      Bits value = edge >= 0 ? edges[edge / 2] : random() & all;
      if (edge < 0 && index % 2)
        value >>= random() % width;
      out[i] = ((edge >= 0 ? edge : random()) % 2 ? ~value : value) & all;
    }
  }

  void reals(Bits* out, int width, int mantissa, int index) {
    const Bits unit = 1ull << mantissa, sign = 1ull << (width - 1), infinity = sign - unit;
    const Bits one = sign / 2 - unit, nan = infinity + unit / 2;
    const auto power = [&](int n) { return one + n * unit < infinity ? one + n * unit : infinity - 1; };
    const Bits edges[edge_count / 2] = {0,
                                        1,
                                        unit - 1,
                                        unit,
                                        one - unit,
                                        one,
                                        one + 1,
                                        one + unit / 2,
                                        power(1) + unit / 4,
                                        power(15),
                                        power(31),
                                        power(32),
                                        power(63),
                                        infinity - 1,
                                        infinity,
                                        nan};
    for (int i = 0; i < 3; ++i) {
      const int edge = pick(index, i);
      Bits value = edge >= 0 ? edges[edge / 2] : random() % infinity;
      if (edge < 0 && index % 4 != 0) {
        const Bits spread = index % 4 == 1 && mantissa != 10 ? 70 : 14;
        value = one + random() % (2 * spread * unit) - spread * unit;
      }
      if (edge < 0 && index % 3 != 0)
        value &= ~0ull << random() % mantissa;
      out[i] = value | ((edge >= 0 ? edge : random()) % 2 ? sign : 0);
    }
  }

  Operands operands(int index) {
    const double specials[near_count] = {0,   -0.0, 1,   -1,     0.5,   -0.5,     2,         -2,
                                         2.5, 27,   -26, 1e-300, 1e300, INFINITY, -INFINITY, NAN};
    Operands in{};
    Bits words[3], singles[3], duals[3], halves[3], brains[3];
    integers(in.wide, 64, index);
    integers(words, 32, index);
    reals(singles, 32, 23, index);
    reals(duals, 64, 52, index);
    reals(halves, 16, 10, index);
    reals(brains, 16, 7, index);
    for (int i = 0; i < 3; ++i) {
      in.word[i] = words[i];
      in.single[i] = as<float>(static_cast<unsigned>(singles[i]));
      in.dual[i] = as<double>(duals[i]);
      in.half_bits[i] = halves[i];
      in.brain_bits[i] = brains[i];
    }
    if (index % 7 == 0) {
      in.single[2] = -in.single[0] * in.single[1];
      in.dual[2] = -in.dual[0] * in.dual[1];
    }
    // Few enough bits that the tests' sums and products of it are exact.
    in.fraction = (index == 0 ? 1 : index == 1 ? 65535 : 1 + random() % 65535) / 65536.0;
    in.special = specials[index % near_count];
    return in;
  }

private:
  int pick(int index, int operand) {
    if (index >= edge_count * edge_count)
      return -1;
    return operand == 0 ? index % edge_count : operand == 1 ? index / edge_count : random() % edge_count;
  }

  std::mt19937_64 random{1};
};

template <class Value> Value* zeroed(size_t count) {
  Value* memory = nullptr;
  cudaMalloc(&memory, count * sizeof(Value));
  cudaMemset(memory, 0, count * sizeof(Value));
  return memory;
}

__global__ void evaluate(Line* lines, const Operands* cases, double2* scratch) {
  const int index = blockIdx.x * blockDim.x + threadIdx.x;
  Log log{lines, scratch + index, index, 0};
  on_both(log, cases[index]);
  on_device(log, cases[index]);
}

inline Bits mixed(Bits hash, Bits value) { return (hash ^ hash >> 29 ^ value) * 0x9e3779b97f4a7c15 + 1; }

// NaN, or the sign with zero, infinity or any other number.
inline Bits kind(double x) { return x != x ? 6 : std::signbit(x) + (x == 0 ? 0 : std::isinf(x) ? 2 : 4); }

inline void print_near(const Line& line, bool in_full) {
  const auto show = [&](int i) {
    printf(line.tolerance < 1e-9 ? " %.17g" : " %.9g", as<double>(line.values[i]));
  };
  if (line.at_edges) {
    Bits hash = 0;
    for (int i = 0; i < edge_count * edge_count; ++i)
      hash = mixed(hash, kind(as<double>(line.values[i])));
    printf(", kinds %016llx", hash);
  }
  printf(": within %g", line.tolerance);
  for (int i = 0; line.at_edges && !in_full && i < edge_count; ++i)
    show(i + (5 * i + 9) % edge_count * edge_count);
  for (int i = 0; i < (in_full ? case_count : near_count); ++i)
    show(line.at_edges && !in_full ? edge_count * edge_count + i : i);
}

inline void print(const char* side, const std::vector<Line>& lines, bool in_full) {
  for (const Line* line = lines.data(); line->name[0] != 0; ++line) {
    printf("%s %s", side, line->name);
    if (line->tolerance > 0) {
      print_near(*line, in_full);
    } else {
      Bits hash = 0;
      for (const Bits value : line->values)
        hash = mixed(hash, value);
      printf(": hash %016llx", hash);
      for (int i = in_full ? 0 : case_count - 3; i < case_count; ++i)
        printf(" %llx", line->values[i]);
    }
    printf("\n");
  }
}

// `in_full` prints every value, to find the case behind a hash that differs.
inline int run(bool in_full) {
  Source source;
  std::vector<Operands> cases;
  std::vector<Line> lines(line_count);
  for (int index = 0; index < case_count; ++index) {
    cases.push_back(source.operands(index));
    Log log{lines.data(), nullptr, index, 0};
    on_both(log, cases.back());
  }
  print("host", lines, in_full);

  Line* results = zeroed<Line>(line_count);
  Operands* inputs = zeroed<Operands>(case_count);
  cudaMemcpy(inputs, cases.data(), case_count * sizeof(Operands), cudaMemcpyHostToDevice);
  evaluate<<<case_count / 64, 64>>>(results, inputs, zeroed<double2>(case_count));
  if (cudaMemcpy(lines.data(), results, line_count * sizeof(Line), cudaMemcpyDeviceToHost) != cudaSuccess)
    return 1;
  print("device", lines, in_full);
  return 0;
}

#endif
