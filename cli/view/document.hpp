// What the viewer edits: a draft, the steps that led to it, and the file that it is saved in.
#pragma once

#include "arguments.hpp"
#include "view/draft.hpp"

#include <memory>

namespace wend::cli::view {

/// Of a scene, without its "view"; or of a level, with nothing on it. `text` becomes the scene's.
Draft read_draft(const std::filesystem::path& file, std::string& text);
/// The scene's "view", or an empty object.
Json read_view(const std::filesystem::path& file);
/// So that the scene needs none.
void write_options(Json& document, const io::BakeOptions& options);
/// Makes it that file's, with its levels' paths from there.
void move_draft(Draft& draft, const std::filesystem::path& file);
std::string scene_text(Json scene, const Json& view);

/// The way to `file` from the folder of `other`.
std::string path_from(const std::filesystem::path& other, const std::filesystem::path& file);
/// Beside the source, and not there yet.
std::filesystem::path new_scene_file(const std::filesystem::path& source);

/// The hidden file beside it that holds its unsaved edits.
std::filesystem::path unsaved_file_of(const std::filesystem::path& file);

/// A copy is cheap, so a change is tried on one and kept only if it can be shown.
class Document {
public:
    /// The source, with the command line's options written into it.
    static Document open(const Arguments& arguments);

    [[nodiscard]] const Draft& draft() const { return draft_; }
    [[nodiscard]] bool is_unsaved() const { return !is_same(draft_.json, clean_); }
    [[nodiscard]] bool can_undo() const { return !undo_.empty(); }
    [[nodiscard]] bool can_redo() const { return !redo_.empty(); }

    /// Changes in a row that name the same gesture, such as one drag, are one step to undo.
    void change(Draft draft, const std::string& gesture = {});
    /// For what a change has led to, which is no step of its own.
    void amend(Draft draft) { draft_ = std::move(draft); }
    std::set<std::string> take_notes() { return std::exchange(draft_.notes, {}); }
    void undo() { travel(undo_, redo_); }
    void redo() { travel(redo_, undo_); }
    /// Takes in what has changed in the file, in every step.
    void read_again();
    void discard();

    /// Where Save writes.
    [[nodiscard]] std::filesystem::path target() const;
    /// What would be lost by writing there. Empty if nothing.
    [[nodiscard]] std::string loss_in_saving() const;
    /// From then on, it is that file's document.
    void save(const std::filesystem::path& file, const Json& view);

    /// Keeps unsaved edits in a hidden file for the next start, or removes that file if there are none.
    void keep_unsaved() const;
    /// Takes the edits that an earlier start left unsaved, as one step. False if there are none.
    bool recover(const Arguments& arguments);

private:
    using Steps = std::vector<std::shared_ptr<const std::string>>; ///< As text, which takes a tenth of the memory.

    void travel(Steps& from, Steps& to);
    template <class Change> void change_every_step(const Change& change);

    Draft draft_;
    std::string text_; ///< Of the file, as it was last read or written.
    Json base_;        ///< What that says.
    Json clean_;       ///< The same, with the options that haven't been saved yet.
    std::filesystem::path output_;
    std::set<std::filesystem::path> keeps_; ///< Beside the source, and beside each file that it was saved as.
    Steps undo_;
    Steps redo_;
    std::string gesture_;
};

} // namespace wend::cli::view
