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

type Module = Vec<String>;

/// Each path of a `use` tree, as its words.
fn paths_in(tree: &str) -> Vec<Module> {
    let words = |path: &str| -> Module {
        let path = path
            .split(" as ")
            .next()
            .unwrap()
            .split("::")
            .map(str::trim);
        path.filter(|word| !word.is_empty())
            .map(str::to_owned)
            .collect()
    };
    let mut prefixes = vec![Module::new()];
    let mut paths = Vec::new();
    for piece in tree.split_inclusive(['{', ',', '}']) {
        let own = words(piece.trim_end_matches(['{', ',', '}']));
        let path = [prefixes.last().unwrap().clone(), own.clone()].concat();
        if piece.ends_with('{') {
            prefixes.push(path);
        } else if !own.is_empty() {
            paths.push(path);
        }
        prefixes.pop_if(|_| piece.ends_with('}'));
    }
    paths
}

/// The source's files by module, with what each uses and what it only re-exports.
struct Imports(BTreeMap<Module, [Vec<Module>; 2]>);

impl Imports {
    fn of(files: Vec<(PathBuf, String)>) -> Self {
        let mut modules = BTreeMap::new();
        for (path, text) in files {
            let names = path.with_extension("");
            let mut module: Module = names
                .iter()
                .skip(1)
                .map(|it| it.to_str().unwrap().to_owned())
                .collect();
            module.pop_if(|name| name == "mod" || name == "lib");
            let [mut used, mut exported] = [Vec::new(), Vec::new()];
            for statement in text.split(";\n").map(str::trim) {
                match statement.split_once("use ") {
                    Some((start, tree)) if start.is_empty() || start.ends_with('\n') => {
                        used.extend(paths_in(tree))
                    }
                    Some(("pub " | "pub(crate) ", tree)) => exported.extend(paths_in(tree)),
                    _ => {
                        let words =
                            statement.split(|it: char| !it.is_alphanumeric() && !"_:".contains(it));
                        used.extend(words.filter(|word| word.contains("::")).flat_map(paths_in));
                    }
                }
            }
            modules.insert(module, [used, exported]);
        }
        Self(modules)
    }

    /// The file that defines what `path` means in `module`, through any re-exports.
    fn definer(&self, module: &Module, path: &[String]) -> Module {
        let Some((word, rest)) = path.split_first() else {
            return module.clone();
        };
        let child = [module.clone(), vec![word.clone()]].concat();
        let export = self.0[module][1].iter().find(|it| it.last() == Some(word));
        match (word.as_str(), export) {
            ("crate", _) => self.definer(&Module::new(), rest),
            ("super", _) => self.definer(&module[..module.len() - 1].to_vec(), rest),
            ("self", _) => self.definer(module, rest),
            _ if self.0.contains_key(&child) => self.definer(&child, rest),
            (_, Some(export)) => self.definer(module, export),
            (_, None) => module.clone(),
        }
    }

    /// The files that are in a circle, or that lead to one.
    fn in_circles(&self) -> Vec<String> {
        let mut left: BTreeMap<&Module, Vec<Module>> = BTreeMap::new();
        for (module, [used, _]) in &self.0 {
            let definers = used.iter().map(|path| self.definer(module, path));
            left.insert(module, definers.filter(|it| it != module).collect());
        }
        while let Some((&leaf, _)) = left
            .iter()
            .find(|(_, uses)| !uses.iter().any(|it| left.contains_key(it)))
        {
            left.remove(leaf);
        }
        left.keys().map(|module| module.join("/")).collect()
    }
}

fn program() -> Vec<(PathBuf, String)> {
    let mut files = sources(Path::new("src"));
    files.retain(|(path, _)| !path.starts_with("src/scenarios"));
    files
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    assert_eq!(Imports::of(program()).in_circles(), [""; 0]);
}

#[test]
fn a_planted_circle_is_found_through_a_re_export_and_through_a_mod_file() {
    for (file, import, module) in [
        (
            "src/puzzle/peg.rs",
            "use crate::puzzle::{Puzzle};",
            "puzzle/peg",
        ),
        (
            "src/app/board/feedback.rs",
            "use super::Board;",
            "app/board",
        ),
    ] {
        let mut files = program();
        let (_, text) = files
            .iter_mut()
            .find(|(path, _)| path.ends_with(file))
            .unwrap();
        text.insert_str(0, import);
        assert!(Imports::of(files).in_circles().contains(&module.to_owned()));
    }
}

#[test]
fn a_layer_of_the_app_imports_only_those_under_it() {
    let layers = [
        "data", "wording", "board", "screens", "overlays", "content", "router",
    ];
    let imports = Imports::of(program());
    let layer = |module: &Module| match &module[..] {
        [app, name, ..] if app == "app" => layers.iter().position(|it| it == name),
        _ => None,
    };
    for (module, [used, _]) in imports.0.iter().filter(|it| layer(it.0).is_some()) {
        for path in used {
            assert!(
                layer(&imports.definer(module, path)) <= layer(module),
                "{module:?} uses {path:?}"
            );
        }
    }
}
