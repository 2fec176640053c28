#include "view/session.hpp"

#include "view/scene_file.hpp"
#include "view/site.hpp"

#include <wend/io/words.hpp>

namespace wend::cli::view {

namespace fs = std::filesystem;

Result<> Session::open() {
    watch_.add(arguments_.source);
    const auto clean = Document::open(arguments_);
    if (!clean) {
        return clean.error();
    }
    Document recovered = *clean;
    const auto found = catching_json_errors([&] { return recovered.recover(arguments_); });
    if (std::error_code absent; fs::equivalent(recovered.draft().file, arguments_.output, absent)) {
        arguments_.output.clear(); // An earlier start has saved it.
    }
    Result<> shown = found.ok() ? show(recovered, true) : found.error();
    was_recovered_ = shown && *found;
    if (const fs::path kept = unsaved_file_of(arguments_.source); !shown && fs::exists(kept)) {
        const std::string cause = shown.error().message;
        const fs::path aside = kept.string() + "-old";
        std::error_code failure;
        fs::copy_file(kept, aside, fs::copy_options::overwrite_existing, failure);
        shown = show(*clean, true);
        notes_.insert("the edits that were left unsaved are set aside in " + io::printable(aside.string()) +
                      ", since " + cause);
    }
    view_ = read_view(document_.draft().file);
    if (arguments_.radius) {
        view_["radius"] = *arguments_.radius;
    }
    arguments_.output.clear(); // Once it is saved, that is an input too.
    return shown;
}

Result<Ground> Session::load_ground(const Draft& draft) {
    auto scene = draft.scene();
    if (!scene) {
        return scene.error();
    }
    scene->cells.clear(); // Each run paints its own.
    watch_.add(scene->level);
    for (const io::ScenePart& part : scene->parts) {
        watch_.add(part.level);
    }
    progress_.tiles_done = 0;
    progress_.cancel = false;
    is_loading_ = true;
    auto source = accepted(arguments_, io::read_source(*std::move(scene), draft.file));
    if (source) {
        watch_.add(source->side_file);
    }
    const double radius = source ? first_radius(arguments_, *source) : 0;
    auto ground =
        source ? prepare_ground(arguments_, *std::move(source), radius, scheduler_, &progress_) : source.error();
    is_loading_ = false;
    return progress_.cancel ? Error{ErrorCode::cancelled, "the bake was cancelled"} : std::move(ground);
}

Result<> Session::show(Document document, bool reads_ground) {
    const bool bakes = reads_ground || !document.draft().has_ground_of(document_.draft());
    auto baked = bakes ? load_ground(document.draft()) : Error{};
    const Ground* ground = bakes && baked ? &*baked : nullptr;
    auto sandbox = bakes && !baked ? baked.error()
                                   : start_sandbox(arguments_, ground != nullptr ? *ground : shown_->ground,
                                                   document.draft(), scheduler_);
    if (!sandbox) {
        return sandbox.error();
    }
    if (bakes) {
        const Extent extent = extent_of(*baked, sandbox->world());
        Json site = site_json(arguments_, *baked, sandbox->world());
        shown_ = std::make_unique<Shown>(Shown{*std::move(baked), extent, std::move(site)});
        ++sites_;
    }
    run_ = std::make_unique<Run>(Run{*std::move(sandbox), GroundPainter{shown_->extent}});
    ++runs_;
    problem_ = reads_ground ? "" : problem_;
    document.amend(run_->sandbox.draft);
    keep(std::move(document));
    return {};
}

Result<> Session::show_changed(Result<> (Document::*change)(), bool reads_ground) {
    Document document = document_;
    const auto changed = (document.*change)();
    return changed ? show(std::move(document), reads_ground) : changed;
}

void Session::keep(Document document) {
    Draft draft = document.draft();
    notes_ = std::exchange(draft.notes, {});
    run_->sandbox.draft = draft;
    document_ = std::move(document);
    document_.amend(std::move(draft));
    is_unsaved_ = document_.is_unsaved();
    was_recovered_ = false;
    ++changes_;
    if (const auto kept = document_.keep_unsaved(); !kept) {
        notes_.insert("unsaved edits will be lost when the program ends: " + kept.error().message);
    }
}

// Every tab asks for it, and only the first finds something to do.
Result<> Session::reload() {
    if (const auto shown = watch_.settle() ? show_changed(&Document::read_again, true) : Result<>{}; !shown) {
        problem_ = "The files have changed, and what is shown is out of date: " + shown.error().message;
    }
    return {};
}

Result<> Session::bake(const Json& request) {
    Draft draft = document_.draft();
    for (const auto& [key, value] : request.items()) {
        (key == "up" || key == "unit" ? draft.json : draft.json["bake"])[key] = value;
    }
    Document document = document_;
    document.change(std::move(draft));
    auto shown = show(std::move(document));
    if (shown && (request.contains("up") || request.contains("unit"))) {
        view_.merge_patch({{"radius", nullptr}, {"from", nullptr}, {"to", nullptr}});
    }
    return shown;
}

Result<Json> Session::edit(const Json& request) {
    auto name = catching_json_errors([&] { return apply_edit(run_->sandbox, request); });
    if (!name) {
        run_->sandbox.draft = document_.draft();
        return name;
    }
    document_.change(run_->sandbox.draft, request.value("gesture", ""));
    keep(document_);
    return Json{{"name", *name}};
}

Result<Json> Session::save(const Json& request) {
    static_cast<void>(reload());
    const std::string answer = request.value("answer", "");
    if (const std::string loss = document_.loss_in_saving(); !loss.empty() && answer.empty()) {
        return Json{{"question", loss}};
    }
    // Starting it shows that it will open.
    auto tried = start_sandbox(arguments_, shown_->ground, document_.draft(), scheduler_);
    if (!tried) {
        return tried.error();
    }
    for (Json& agent : tried->draft.json["agents"]) {
        arguments_.radius ? static_cast<void>(agent.emplace("radius", *arguments_.radius)) : void();
    }
    Json view = view_;
    view.merge_patch({{"search", nullptr}, {"speed", nullptr}});
    Document document = document_;
    document.amend(tried->draft);
    const fs::path file = answer == "copy" ? new_scene_file(document.draft().file) : document.target();
    if (const auto saved = document.save(file, view); !saved) {
        return saved.error();
    }
    watch_.add(file);
    arguments_.given.clear();
    keep(std::move(document));
    return Json{{"file", io::printable(fs::absolute(file).lexically_normal().string())}};
}

} // namespace wend::cli::view
