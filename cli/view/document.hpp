// What the viewer edits: a draft, the steps that led to it, and the file that it is saved in.
#pragma once

#include "arguments.hpp"
#include "view/draft.hpp"

#include <memory>

namespace wend::cli::view {

/// The hidden file beside it that holds its unsaved edits.
std::filesystem::path unsaved_file_of(const std::filesystem::path& file);

/// A copy is cheap, so a change is tried on one and kept only if it can be shown.
class Document {
public:
    /// The source, with the command line's options written into it.
    static Result<Document> open(const Arguments& arguments);

    [[nodiscard]] const Draft& draft() const { return draft_; }
    [[nodiscard]] bool is_unsaved() const { return !is_same(draft_.json, clean_); }
    [[nodiscard]] bool can_undo() const { return !undo_.empty(); }
    [[nodiscard]] bool can_redo() const { return !redo_.empty(); }

    /// Changes in a row that name the same gesture, such as one drag, are one step to undo.
    void change(Draft draft, const std::string& gesture = {});
    /// For what a change has led to, which is no step of its own.
    void amend(Draft draft) { draft_ = std::move(draft); }
    Result<> undo() { return travel(undo_, redo_); }
    Result<> redo() { return travel(redo_, undo_); }
    /// Takes in what has changed in the file, in every step.
    Result<> read_again();
    Result<> discard();

    /// Where Save writes.
    [[nodiscard]] std::filesystem::path target() const;
    /// What would be lost by writing there. Empty if nothing.
    [[nodiscard]] std::string loss_in_saving() const;
    /// From then on, it is that file's document.
    Result<> save(const std::filesystem::path& file, const Json& view);

    /// Keeps unsaved edits in a hidden file for the next start, or removes that file if there are none.
    Result<> keep_unsaved() const;
    /// Takes the edits that an earlier start left unsaved, as one step. False if there are none.
    Result<bool> recover(const Arguments& arguments);

private:
    using Steps = std::vector<std::shared_ptr<const std::string>>; ///< As text, which takes a tenth of the memory.

    Result<> travel(Steps& from, Steps& to);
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
