// The standard headers that are worth precompiling.
#include <float.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <math.h>
#include <algorithm>
#include <array>
#include <atomic>
#include <cassert>
#include <cfloat>
#include <chrono>
#include <climits>
#include <cmath>
#include <complex>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <map>
#include <memory>
#include <numeric>
#include <random>
#include <set>
#include <sstream>
#include <stdexcept>
#include <string>
#include <tuple>
#include <unordered_map>
#include <vector>
#include <optional>

// To instantiate these takes a fifth of a usual parse, and to read them back little.
static_assert(sizeof(std::vector<bool>) + sizeof(std::vector<char>) +
                  sizeof(std::vector<unsigned char>) + sizeof(std::vector<int>) + sizeof(std::vector<unsigned>) +
                  sizeof(std::vector<long>) + sizeof(std::vector<unsigned long>) + sizeof(std::vector<float>) +
                  sizeof(std::vector<double>) + sizeof(std::vector<std::string>) +
                  sizeof(std::vector<std::vector<int>>) + sizeof(std::vector<std::vector<double>>) +
                  sizeof(std::map<std::string, std::string>) + sizeof(std::map<std::string, int>) +
                  sizeof(std::ifstream) + sizeof(std::ofstream) + sizeof(std::stringstream) +
                  sizeof(std::ostringstream) + sizeof(std::istringstream) + sizeof(std::mt19937) +
                  sizeof(std::default_random_engine) + sizeof(std::uniform_real_distribution<float>) +
                  sizeof(std::uniform_real_distribution<double>) + sizeof(std::uniform_int_distribution<int>) +
                  sizeof(std::chrono::duration<double>) + sizeof(std::chrono::duration<double, std::milli>) +
                  sizeof(std::chrono::duration_cast<std::chrono::nanoseconds>(std::chrono::steady_clock::now() -
                                                                              std::chrono::steady_clock::now())) +
                  sizeof(std::chrono::system_clock::now() - std::chrono::system_clock::now()) +
                  sizeof(std::cout << "" << 1 << 1.0 << std::string() << std::endl),
              "");
