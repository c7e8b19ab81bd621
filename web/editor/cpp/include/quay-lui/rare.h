// The standard headers that few programs use, and that would make the precompiled one too large a download.
#include <quay-lui/common.h>

#define QUAY_LUI_RARE_HEADERS_BEGIN
#include <any>
#include <cfenv>
#include <charconv>
#include <chrono>
#include <complex>
#include <forward_list>
#include <fstream>
#include <random>
#include <regex>
#include <valarray>
#include <variant>
