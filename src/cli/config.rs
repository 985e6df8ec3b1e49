//! Finding and reading the settings, and `hanoi config`.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::arguments::LookFlags;
use super::output::{print, print_warning, usage_error};
use crate::notation::words::printable;
use crate::settings::{self, Alphabet, Choice, SIZE_LIMIT, Settings};
use crate::store::{self, Store};

pub fn run(look: &LookFlags) -> anyhow::Result<u8> {
    let settings = load(look)?;
    let shown =
        |path: &Path| in_ascii(&printable(&path.display().to_string()).replace('\n', "\\n"));
    print(|out| {
        match path(look) {
            Some(path) if path.exists() => {
                writeln!(out, "# Settings are read from {}", shown(&path))?
            }
            Some(path) => writeln!(
                out,
                "# Settings are read from {} (not there yet)",
                shown(&path)
            )?,
            None => writeln!(
                out,
                "# There is no home folder to read settings from; use --config FILE"
            )?,
        }
        if let Some(folder) = store::data_folder() {
            writeln!(out, "# Games and records are kept in {}", shown(&folder))?;
        }
        write!(out, "\n{}", in_ascii(&settings.to_string()))
    })
}

/// PowerShell's `>` garbles any other character, so those are written as TOML's escapes.
fn in_ascii(text: &str) -> String {
    let escaped = |character: char| match u32::from(character) {
        ..0x80 => character.to_string(),
        code @ ..0x10000 => format!("\\u{code:04X}"),
        code => format!("\\U{code:08X}"),
    };
    text.chars().map(escaped).collect()
}

fn path(look: &LookFlags) -> Option<PathBuf> {
    look.config.clone().or_else(settings::default_path)
}

/// The settings file, with the choices made in the game laid over it, and then the flags.
pub fn load(look: &LookFlags) -> anyhow::Result<Settings> {
    let path = path(look).unwrap_or_default();
    let is_absent = |error: &io::Error| {
        matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) || !path.exists()
    };
    let text = match read(&path) {
        Err(error) if look.config.is_none() && is_absent(&error) => String::new(),
        Err(error) => {
            let path = path.display();
            return Err(usage_error(format!(
                "can't read the settings in {path}: {error}"
            )));
        }
        Ok(text) => text,
    };
    let mut file = Settings::parse(&text, look.preset)
        .map_err(|mistake| usage_error(format!("{}, {mistake}", path.display())))?;
    file.warnings.iter().for_each(print_warning);
    let mut store = Store::new(store::data_folder());
    for choice in store.load_choices() {
        if look.preset.is_none() || !matches!(choice, Choice::Preset { .. }) {
            file.take(choice);
        }
    }
    store.take_warnings().iter().for_each(print_warning);
    Ok(Settings {
        theme: look.theme.or(file.theme),
        animation: look.animation.unwrap_or(file.animation),
        background: look.background.unwrap_or(file.background),
        colours: look.colours.unwrap_or(file.colours),
        graphics: look.graphics.unwrap_or(file.graphics),
        alphabet: match look.ascii() {
            Some(true) => Alphabet::Ascii,
            Some(false) => Alphabet::Unicode,
            None => file.alphabet,
        },
        accessible: look.accessible().unwrap_or(file.accessible),
        mouse: look.mouse().unwrap_or(file.mouse),
        clock: look.clock().unwrap_or(file.clock),
        ..file
    })
}

/// PowerShell writes `hanoi config > file` in UTF-16, so that is read too.
fn read(path: &Path) -> io::Result<String> {
    let mut bytes: Vec<u8> = Vec::new();
    DecodeReaderBytesBuilder::new()
        .build(File::open(path)?)
        .take(SIZE_LIMIT + 1)
        .read_to_end(&mut bytes)?;
    if bytes.len() as u64 > SIZE_LIMIT {
        return Err(io::Error::other(format!(
            "a settings file has at most {SIZE_LIMIT} bytes"
        )));
    }
    String::from_utf8(bytes).map_err(|_| io::Error::other("it isn't UTF-8 text; save it as UTF-8"))
}
