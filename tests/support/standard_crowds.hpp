// Seven standard crowds of default agents, each with the time in which its last must arrive.
#pragma once

#include "support/crowd_trial.hpp"

namespace wend::test {

struct StandardCrowd {
    CrowdTrial trial;
    double most_seconds = 0;
};

std::vector<StandardCrowd> standard_crowds();

} // namespace wend::test
