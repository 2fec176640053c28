#include "view/document.hpp"

#include "view/draft.hpp"

#include <wend/io/output_file.hpp>
#include <wend/io/source.hpp>
#include <wend/io/words.hpp>

#include <fstream>

namespace wend::cli::view {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_undo_steps = 200;

std::shared_ptr<const std::string> step_of(const Json& json) { return std::make_shared<std::string>(line_of(json)); }

} // namespace

fs::path unsaved_file_of(const fs::path& file) {
    return file.parent_path() / ('.' + file.filename().string() + ".unsaved");
}

Document Document::open(const Arguments& arguments) {
    Document document;
    auto draft = read_draft(arguments.source, document.text_);
    document.base_ = draft.json;
    write_options(draft.json, arguments.bake);
    document.clean_ = draft.json;
    document.draft_ = std::move(draft);
    document.output_ = arguments.output;
    document.keeps_ = {unsaved_file_of(arguments.source)};
    return document;
}

void Document::change(Draft draft, const std::string& gesture) {
    if (!is_same(draft.json, draft_.json)) {
        if (std::exchange(gesture_, gesture) != gesture || gesture.empty()) {
            undo_.erase(undo_.begin(), undo_.begin() + (undo_.size() == most_undo_steps ? 1 : 0));
            undo_.push_back(step_of(draft_.json));
        }
        redo_.clear();
    }
    draft_ = std::move(draft);
}

void Document::travel(Steps& from, Steps& to) {
    if (from.empty()) {
        throw Error{.message = &from == &undo_ ? "there is nothing to undo" : "there is nothing to redo"};
    }
    to.push_back(step_of(std::exchange(draft_.json, Json::parse(*from.back()))));
    from.pop_back();
    gesture_.clear();
}

template <class Change> void Document::change_every_step(const Change& change) {
    const auto changed = [&](Json json) {
        Draft step{draft_.file, std::move(json)};
        change(step);
        return step.json;
    };
    for (Steps* steps : {&undo_, &redo_}) {
        for (auto& step : *steps) {
            step = step_of(changed(Json::parse(*step)));
        }
    }
    clean_ = changed(clean_);
    change(draft_);
}

void Document::read_again() {
    Draft read = read_draft(draft_.file, text_);
    if (!is_same(read.json, base_)) {
        change_every_step([&](Draft& step) { take_changes(step, base_, read.json); });
        base_ = std::move(read.json);
    }
}

void Document::discard() {
    read_again();
    change({draft_.file, clean_});
}

fs::path Document::target() const {
    if (!output_.empty()) {
        return output_;
    }
    return io::is_scene(draft_.file) ? draft_.file : new_scene_file(draft_.file);
}

std::string Document::loss_in_saving() const {
    const fs::path file = target();
    const std::string name = io::printable(file.filename().string());
    if (std::error_code absent; !fs::exists(file, absent)) {
        return {};
    }
    if (file != draft_.file) {
        return name + " is there already";
    }
    if (const auto text = attempt([&] { return io::read_scene_text(file); }); !text || *text != text_) {
        return name + " has changed on disk";
    }
    return Json::accept(text_) ? "" : name + " has comments, which Save can't keep";
}

void Document::save(const fs::path& file, const Json& view) {
    if (file != draft_.file) {
        change_every_step([&](Draft& step) { move_draft(step, file); });
    }
    base_ = clean_ = draft_.json;
    text_ = scene_text(base_, view);
    output_.clear();
    keeps_.insert(unsaved_file_of(file));
    gesture_.clear();
    io::write_file(file, text_);
}

void Document::keep_unsaved() const {
    for (const fs::path& keep : keeps_) {
        std::error_code absent;
        if (!is_unsaved()) {
            fs::remove(keep, absent);
            continue;
        }
        const auto beside = [&](const fs::path& file) { return path_from(keep, file); };
        Json record{{"file", beside(draft_.file)}, {"keeps", Json::array()}, {"base", base_}, {"draft", draft_.json}};
        std::ranges::transform(keeps_, std::back_inserter(record["keeps"]), beside);
        io::write_file(keep, line_of(record));
    }
}

bool Document::recover(const Arguments& arguments) {
    std::ifstream stream{unsaved_file_of(arguments.source)};
    if (!stream) {
        return false;
    }
    const Json record = Json::parse(stream);
    const auto beside = [&](const Json& name) {
        return (arguments.source.parent_path() / name.get<std::string>()).lexically_normal();
    };
    Arguments earlier = arguments;
    earlier.source = beside(record.at("file"));
    if (std::error_code absent; fs::equivalent(earlier.source, earlier.output, absent)) {
        earlier.output.clear();
    }
    *this = open(earlier);
    std::ranges::transform(record.at("keeps"), std::inserter(keeps_, keeps_.end()), beside);
    Draft draft{draft_.file, record.at("draft")};
    static_cast<void>(draft.scene());
    if (const Json::json_pointer level{"/map/level"}; draft.json.value(level, "") != draft_.json.value(level, "")) {
        throw Error{.message = "they are for another level of the project"};
    }
    take_changes(draft, record.at("base"), base_);
    write_options(draft.json, arguments.bake);
    change(std::move(draft));
    return is_unsaved();
}

} // namespace wend::cli::view
