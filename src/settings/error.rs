//! The error for a settings file that can't be used.

use std::ops::Range;

/// What is wrong with a settings file, and where.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {message}")]
pub struct SettingsError {
    line: usize,
    message: String,
}

impl SettingsError {
    pub(super) fn at(text: &str, span: &Range<usize>, message: impl Into<String>) -> Self {
        let line = text
            .bytes()
            .take(span.start)
            .filter(|&byte| byte == b'\n')
            .count()
            + 1;
        Self {
            line,
            message: message.into(),
        }
    }
}
