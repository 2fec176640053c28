#include "view/session.hpp"

#include "view/document.hpp"
#include "view/site.hpp"

#include <wend/io/words.hpp>

namespace wend::cli::view {

namespace fs = std::filesystem;

namespace {

std::optional<fs::file_time_type> time_of_unsaved(const fs::path& source) {
    std::error_code absent;
    const fs::file_time_type time = fs::last_write_time(unsaved_file_of(source), absent);
    return absent ? std::nullopt : std::optional{time};
}

/// Gives a note.
std::string set_unsaved_aside(const fs::path& source, const std::string& cause) {
    const fs::path aside = unsaved_file_of(source).string() + "-old";
    std::error_code failure;
    fs::copy_file(unsaved_file_of(source), aside, fs::copy_options::overwrite_existing, failure);
    return "the edits that were left unsaved are set aside in " + io::printable(aside.string()) + ", since " + cause;
}

} // namespace

void Session::open() {
    watch_.add(arguments_.source);
    kept_at_ = time_of_unsaved(arguments_.source);
    const Document clean = Document::open(arguments_);
    const auto shown = attempt_request([&] {
        Document recovered = clean;
        const bool has_edits = recovered.recover(arguments_);
        if (std::error_code absent; fs::equivalent(recovered.draft().file, arguments_.output, absent)) {
            arguments_.output.clear(); // An earlier start has saved it.
        }
        show(std::move(recovered), true);
        was_recovered_ = has_edits;
    });
    if (!shown && fs::exists(unsaved_file_of(arguments_.source))) {
        const std::string note = set_unsaved_aside(arguments_.source, shown.error().message);
        show(clean, true);
        notes_.insert(note);
    } else {
        or_throw(shown);
    }
    view_ = read_view(document_.draft().file);
    if (arguments_.radius) {
        view_["radius"] = *arguments_.radius;
    }
    arguments_.output.clear(); // Once it is saved, that is an input too.
}

Ground Session::load_ground(const Draft& draft) {
    auto scene = draft.scene();
    scene.cells.clear(); // Each run paints its own.
    watch_.add(scene.level);
    for (const io::ScenePart& part : scene.parts) {
        watch_.add(part.level);
    }
    progress_.tiles_done = 0;
    progress_.cancel = false;
    is_loading_ = true;
    auto ground = attempt([&] {
        io::Source source = accepted(arguments_, io::read_source(std::move(scene), draft.file));
        watch_.add(source.side_file);
        const double radius = first_radius(arguments_, source);
        return prepare_ground(arguments_, std::move(source), radius, scheduler_, &progress_);
    });
    is_loading_ = false;
    return or_throw(progress_.cancel ? Error{ErrorCode::cancelled, "the bake was cancelled"} : std::move(ground));
}

void Session::show(Document document, bool reads_ground) {
    std::optional<Ground> baked;
    if (reads_ground || !document.draft().has_ground_of(document_.draft())) {
        baked = load_ground(document.draft());
    }
    Sandbox sandbox = start_sandbox(arguments_, baked ? *baked : shown_->ground, document.draft(), scheduler_);
    if (baked) {
        const Extent extent = extent_of(*baked, sandbox.world());
        Json site = site_json(arguments_, *baked, sandbox.world());
        shown_ = std::make_unique<Shown>(Shown{*std::move(baked), extent, std::move(site)});
        ++sites_;
    }
    run_ = std::make_unique<Run>(Run{std::move(sandbox), GroundPainter{shown_->extent}});
    ++runs_;
    problem_ = reads_ground ? "" : problem_;
    document_ = std::move(document);
    document_.amend(run_->sandbox.draft);
    note_change();
}

void Session::show_changed(void (Document::*change)(), bool reads_ground) {
    Document document = document_;
    (document.*change)();
    show(std::move(document), reads_ground);
}

void Session::note_change() {
    notes_ = document_.take_notes();
    run_->sandbox.draft.notes.clear();
    is_unsaved_ = document_.is_unsaved();
    was_recovered_ = false;
    ++changes_;
    if (const auto time = time_of_unsaved(arguments_.source); time && time != kept_at_) {
        notes_.insert(set_unsaved_aside(arguments_.source, "they are those of another `wend view`"));
    }
    if (const auto kept = attempt([&] { document_.keep_unsaved(); }); !kept) {
        notes_.insert("unsaved edits will be lost when the program ends: " + kept.error().message);
    }
    kept_at_ = time_of_unsaved(arguments_.source);
}

// Every tab asks for it, and only the first finds something to do.
void Session::reload() {
    if (const auto shown = attempt([&] { watch_.settle() ? show_changed(&Document::read_again, true) : void(); });
        !shown) {
        problem_ = "The files have changed, and what is shown is out of date: " + shown.error().message;
    }
}

void Session::bake(const Json& request) {
    Draft draft = document_.draft();
    for (const auto& [key, value] : request.items()) {
        (key == "up" || key == "unit" ? draft.json : draft.json["bake"])[key] = value;
    }
    Document document = document_;
    document.change(std::move(draft));
    show(std::move(document));
    if (request.contains("up") || request.contains("unit")) {
        view_.merge_patch({{"radius", nullptr}, {"from", nullptr}, {"to", nullptr}});
    }
}

Json Session::edit(const Json& request) {
    const auto name = attempt_request([&] { return apply_edit(run_->sandbox, request); });
    if (!name) {
        run_->sandbox.draft = document_.draft();
        throw Error{name.error()};
    }
    document_.change(run_->sandbox.draft, request.value("gesture", ""));
    note_change();
    return {{"name", *name}};
}

Json Session::save(const Json& request) {
    reload();
    const std::string answer = request.value("answer", "");
    if (const std::string loss = document_.loss_in_saving(); !loss.empty() && answer.empty()) {
        return Json{{"question", loss}};
    }
    // Starting it shows that it will open.
    auto tried = start_sandbox(arguments_, shown_->ground, document_.draft(), scheduler_);
    tried.draft.json = std::move(tried.fitted);
    for (Json& agent : tried.draft.json["agents"]) {
        arguments_.radius ? static_cast<void>(agent.emplace("radius", *arguments_.radius)) : void();
    }
    Json view = view_;
    view.merge_patch({{"search", nullptr}, {"speed", nullptr}});
    Document document = document_;
    document.amend(tried.draft);
    const fs::path file = answer == "copy" ? new_scene_file(document.draft().file) : document.target();
    document.save(file, view);
    watch_.add(file);
    arguments_.given.clear();
    document_ = std::move(document);
    run_->sandbox.draft = document_.draft();
    note_change();
    return Json{{"file", io::printable(fs::absolute(file).lexically_normal().string())}};
}

} // namespace wend::cli::view
