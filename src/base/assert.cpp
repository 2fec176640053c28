#include "base/assert.hpp"

#include <cstdio>
#include <cstdlib>

namespace wend::detail {

void fail_assertion(const char* condition, const char* file, int line) {
    (void)std::fprintf(stderr, "%s:%d: Wend's invariant is broken: %s\n", file, line, condition);
    std::abort();
}

} // namespace wend::detail
