// The parts of the native module.
#pragma once

#include <nanobind/nanobind.h>

namespace wend::python {

void bind_generated_calls(nanobind::module_& module);
void bind_batches(nanobind::module_& module);

} // namespace wend::python
