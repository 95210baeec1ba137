//! What can be wrong with the recipes.

/// A recipe that cannot be used, with the file and field to fix.
#[derive(Debug, thiserror::Error)]
pub enum RecipeError {
    /// A file or its folder could not be read.
    #[error("cannot read {path}: {source}")]
    Unreadable {
        /// The file or folder.
        path: String,
        /// The system's reason.
        source: std::io::Error,
    },
    /// A value is malformed, out of range, or names something that does not exist.
    #[error("{file}: {field}: {problem}")]
    Invalid {
        /// The file, relative to the content folder.
        file: String,
        /// The path to the value within the file.
        field: String,
        /// What is wrong with it.
        problem: String,
    },
}
