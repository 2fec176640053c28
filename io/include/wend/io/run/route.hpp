// Where a platform's route has it at each time.
#pragma once

#include <wend/io/scene.hpp>

#include <vector>

namespace wend::io {

Pose between(const Pose& from, const Pose& to, double share);
Pose pose_at(const ScenePlatform& platform, double time);
/// The poses at which it rests now or will. None once it has come to rest for good.
std::vector<Pose> stops_after(const ScenePlatform& platform, double time);

} // namespace wend::io
