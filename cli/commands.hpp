// The program's commands.
#pragma once

#include "arguments.hpp"

namespace wend::cli {

Outcome bake_command(const Arguments& arguments, const Scheduler& scheduler);
Outcome path_command(const Arguments& arguments, const Scheduler& scheduler);
Outcome explain_command(const Arguments& arguments, const Scheduler& scheduler);
Outcome run_command(const Arguments& arguments, const Scheduler& scheduler);
/// It returns only if it fails.
Outcome view_command(const Arguments& arguments, const Scheduler& scheduler);
Outcome info_command(const Arguments& arguments, const Scheduler& scheduler);
Outcome export_command(const Arguments& arguments, const Scheduler& scheduler);
Outcome plan_command(const Arguments& arguments, const Scheduler& scheduler);
Outcome region_command(const Arguments& arguments, const Scheduler& scheduler);
Outcome join_command(const Arguments& arguments, const Scheduler& scheduler);

} // namespace wend::cli
