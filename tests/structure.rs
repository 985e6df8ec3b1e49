//! The source against the rules in `docs/architecture.md`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// The folders in the order of the manual's table.
fn folders() -> Vec<&'static str> {
    let rows = include_str!("../docs/architecture.md").lines();
    let first_cells = rows.filter_map(|row| Some(row.strip_prefix("| `")?.split_once("/` |")?.0));
    first_cells
        .filter(|name| *name != "src" && !name.contains('/'))
        .collect()
}

/// Every file under `folder` with its text, less its comments and unit tests.
fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(sources(&path));
        } else if !path.ends_with("tests.rs") {
            let text = fs::read_to_string(&path).unwrap();
            let lines = text.lines().take_while(|line| *line != "mod tests {");
            let code: Vec<_> = lines
                .filter(|line| !line.trim().starts_with("//"))
                .collect();
            files.push((path, code.join("\n")));
        }
    }
    files
}

fn first_word(text: &str) -> &str {
    text.split(|c: char| !c.is_alphanumeric() && c != '_')
        .next()
        .unwrap()
}

#[test]
fn the_manual_lists_every_folder() {
    for entry in fs::read_dir("src").unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        let is_listed = folders().contains(&name.as_str());
        assert_eq!(
            is_listed,
            entry.path().is_dir() && name != "scenarios",
            "{name}"
        );
    }
}

#[test]
fn a_folder_imports_only_those_above_it() {
    let folders = folders();
    for (rank, folder) in folders.iter().enumerate() {
        for (path, text) in sources(&Path::new("src").join(folder)) {
            for rest in text.split("crate::").skip(1) {
                let names = match rest.strip_prefix('{') {
                    Some(list) => list.split('}').next().unwrap().split(", ").collect(),
                    None => vec![rest],
                };
                for name in names.into_iter().map(first_word) {
                    assert!(folders[..=rank].contains(&name), "{path:?} imports {name}");
                }
            }
        }
    }
}

#[test]
fn the_view_asks_neither_the_solver_nor_a_board() {
    for (path, text) in sources(Path::new("src/view")) {
        for name in [
            "Solver", "solve(", "coach::", "&Board ", "&Board,", "&Board)",
        ] {
            assert!(!text.contains(name), "{path:?} names {name}");
        }
    }
}

#[test]
fn no_folder_has_more_than_sixteen_files() {
    let files = sources(Path::new("src"));
    for folder in files.iter().map(|(path, _)| path.parent()) {
        let count = files
            .iter()
            .filter(|(path, _)| path.parent() == folder)
            .count();
        assert!(count <= 16, "{folder:?} has {count}");
    }
}

#[test]
fn a_types_own_methods_are_in_the_file_that_defines_it() {
    for folder in folders() {
        for (path, text) in sources(&Path::new("src").join(folder)) {
            for line in text
                .lines()
                .filter(|line| line.starts_with("impl") && !line.contains(" for "))
            {
                let after_generics = line.split_once("> ").filter(|_| line.starts_with("impl<"));
                let rest = after_generics.map_or(&line["impl ".len()..], |(_, rest)| rest);
                let name = first_word(rest.trim_start_matches("dyn "));
                let defines = |kind| text.contains(&format!("{kind} {name}"));
                assert!(
                    ["struct", "enum", "trait"].into_iter().any(defines),
                    "{path:?}: {line}"
                );
            }
        }
    }
}

/// The modules that a file imports from, as paths from the crate's root.
fn imported_modules(module: &[String], text: &str) -> Vec<Vec<String>> {
    let path_of = |import: &str| {
        let words = import.split([';', '{']).next().unwrap().split("::");
        let mut path = module.to_vec();
        for word in words.take_while(|word| word.starts_with(char::is_lowercase)) {
            match word {
                "crate" => path.clear(),
                "super" => drop(path.pop()),
                "self" => {}
                name => path.push(name.to_owned()),
            }
        }
        path
    };
    let imports = text.lines().filter_map(|line| line.strip_prefix("use "));
    let is_ours = |import: &&str| {
        ["crate::", "super::", "self::"]
            .iter()
            .any(|it| import.starts_with(it))
    };
    imports.filter(is_ours).map(path_of).collect()
}

/// A folder's `mod.rs` gathers its files, which may use what it defines, so it is left out.
#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut imports = BTreeMap::new();
    for (path, text) in sources(Path::new("src")) {
        let parts = path.with_extension("");
        let names = parts
            .iter()
            .skip(1)
            .map(|name| name.to_str().unwrap().to_owned());
        let module: Vec<String> = names.collect();
        if !path.ends_with("mod.rs") {
            imports.insert(module.clone(), imported_modules(&module, &text));
        }
    }
    let is_a_leaf = |uses: &[Vec<String>], imports: &BTreeMap<Vec<String>, _>| {
        !uses
            .iter()
            .any(|used| imports.keys().any(|module| used.starts_with(module)))
    };
    while let Some((leaf, _)) = imports.iter().find(|(_, uses)| is_a_leaf(uses, &imports)) {
        imports.remove(&leaf.clone());
    }
    let left: Vec<String> = imports.keys().map(|module| module.join("/")).collect();
    assert_eq!(left, [""; 0]);
}
