// What is kept of each step of a run.
#pragma once

#include "arguments.hpp"

#include <wend/io/output_file.hpp>
#include <wend/io/picture.hpp>
#include <wend/io/run/simulation.hpp>

namespace wend::cli {

/// Keeps the trace and the picture's trails, if they were asked for.
class Recorder {
public:
    /// Trails keep a point every `spacing`.
    static Recorder start(const Arguments& arguments, const io::Simulation& simulation, double spacing);

    void record(const io::Simulation& simulation);
    [[nodiscard]] std::vector<io::DrawnAgent> drawn_agents(const io::Simulation& simulation) const;
    /// Puts the trace in place.
    void finish();

private:
    struct Trail {
        std::vector<Vec3> points{};
        std::vector<std::size_t> links{};
        std::vector<std::size_t> strolls{};
        double walked = 0; ///< At the last point.
        Vec3 position{};   ///< After the last step.

        /// `crossed` if it was on a link for some of the step.
        void extend(const AgentStatus& status, bool crossed, bool strolled, double spacing);
    };

    Recorder() = default;

    std::optional<io::OutputFile> trace_;
    std::vector<std::string> csv_names_;
    std::vector<Trail> trails_;
    double spacing_ = 0;
};

} // namespace wend::cli
