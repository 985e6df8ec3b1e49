//! What the environment variables say about the terminal.

/// In small letters. An empty variable counts as unset.
pub fn variable(name: &str) -> Option<String> {
    let value = std::env::var_os(name)?.to_string_lossy().to_lowercase();
    (!value.is_empty()).then_some(value)
}

/// Tmux or GNU screen, which may be at the far end of ssh.
pub fn is_in_a_multiplexer() -> bool {
    let is_theirs = |term: String| term.starts_with("screen") || term.starts_with("tmux");
    variable("STY").is_some() || variable("TERM").is_some_and(is_theirs)
}

pub fn is_the_console() -> bool {
    variable("TERM").is_some_and(|term| term.starts_with("linux"))
}
