//! Holds the source to ARCHITECTURE.md: each module imports only what its row allows, and nothing goes round in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

const ARCHITECTURE: &str = include_str!("../ARCHITECTURE.md");

/// The names from the crate's root down, without `crate`.
type Names = Vec<String>;

/// The source of each module, less its tests.
struct Source {
    code: BTreeMap<Names, String>,
    /// Every path into the crate that each module names, in an import or anywhere else.
    paths: BTreeMap<Names, Vec<Names>>,
}

impl Source {
    fn of_crate() -> Self {
        let mut code = BTreeMap::new();
        Self::read(
            &Path::new(env!("CARGO_MANIFEST_DIR")).join("src"),
            &[],
            &mut code,
        );
        Self::new(code)
    }

    fn new(code: BTreeMap<Names, String>) -> Self {
        let paths = code
            .keys()
            .map(|module| (module.clone(), Self::paths_in(module, &code)))
            .collect();
        Self { code, paths }
    }

    fn read(folder: &Path, module: &[String], all: &mut BTreeMap<Names, String>) {
        for path in fs::read_dir(folder)
            .unwrap()
            .map(|entry| entry.unwrap().path())
        {
            let name = path.file_stem().unwrap().to_str().unwrap();
            let inner = [module, &[name.into()]].concat();
            if path.is_dir() && name != "tests" {
                Self::read(&path, &inner, all);
            } else if !["tests", "lib", "main"].contains(&name) {
                let text = fs::read_to_string(&path).unwrap();
                let code = text.split("#[cfg(test)]\nmod tests").next().unwrap();
                all.insert(
                    if name == "mod" { module.into() } else { inner },
                    code.into(),
                );
            }
        }
    }

    fn paths_in(module: &Names, code: &BTreeMap<Names, String>) -> Vec<Names> {
        let mut written = Vec::new();
        find_paths(code[module].parse().unwrap(), &[], &mut written);
        let absolute = |path: Names| {
            let supers = path.iter().take_while(|name| *name == "super").count();
            let child = [&module[..], &path[..1]].concat();
            match path[0].as_str() {
                "crate" | "self" if path.len() == 1 => None,
                "crate" => Some(path[1..].to_vec()),
                "self" => Some([module, &path[1..]].concat()),
                "super" => Some([&module[..module.len() - supers], &path[supers..]].concat()),
                _ => (path.len() > 1 && code.contains_key(&child))
                    .then(|| [&module[..], &path].concat()),
            }
        };
        written
            .into_iter()
            .filter_map(absolute)
            .filter(|path| !path.is_empty())
            .collect()
    }

    /// The module that defines what a path names. It looks through re-exports.
    fn home(&self, path: &[String]) -> Names {
        let length = (0..=path.len())
            .rfind(|&length| self.code.contains_key(&path[..length]))
            .unwrap_or_else(|| panic!("{path:?} is in no module"));
        let (module, item) = (path[..length].to_vec(), path.get(length));
        let is_passed_on = |other: &&Names| {
            other.last() == item && other.len() > length + 1 && other.starts_with(&module)
        };
        match self.paths[&module].iter().find(is_passed_on) {
            Some(origin) => self.home(origin),
            None => module,
        }
    }

    fn imports(&self) -> BTreeSet<(Names, Names)> {
        let of = |module: &Names| {
            self.paths[module]
                .iter()
                .map(|path| (module.clone(), self.home(path)))
                .collect::<Vec<_>>()
        };
        self.code.keys().flat_map(of).collect()
    }

    /// The rooms of `service` all add methods to two types, so they can use each other with no import.
    fn calls_between_rooms(&self) -> BTreeSet<(Names, Names)> {
        let files = || {
            self.code
                .iter()
                .filter(|(module, _)| module[0] == "service" && module.len() > 1)
        };
        let mut homes: BTreeMap<&str, BTreeSet<&[String]>> = BTreeMap::new();
        for (module, code) in files() {
            for method in shared_blocks(code).flat_map(|block| block.split(" fn ").skip(1)) {
                homes
                    .entry(method.split(['(', '<']).next().unwrap())
                    .or_default()
                    .insert(&module[..2]);
            }
        }
        let mut calls = BTreeSet::new();
        for (module, code) in files() {
            let own: String = shared_blocks(code)
                .flat_map(str::split_whitespace)
                .collect();
            let code: String = code.split_whitespace().collect();
            for (method, rooms) in homes.iter().filter(|(_, rooms)| rooms.len() == 1) {
                if own.contains(&format!("self.{method}("))
                    || code.contains(&format!("context.{method}("))
                {
                    calls.extend(
                        rooms
                            .iter()
                            .map(|room| (module[..2].to_vec(), room.to_vec())),
                    );
                }
            }
        }
        calls
    }
}

/// The blocks of a file that add methods to `Service` or to `Context`.
fn shared_blocks(code: &str) -> impl Iterator<Item = &str> {
    code.split("\nimpl")
        .filter(|block| block.contains(" Service {") || block.contains(" Context<'"))
}

/// Spells out each path among the tokens. Braces after `::` hold several that go on from there.
fn find_paths(tokens: TokenStream, prefix: &[String], found: &mut Vec<Names>) {
    let mut path = Names::new();
    let mut colons = 0;
    let mut tokens = tokens.into_iter();
    while let Some(token) = tokens.next() {
        let goes_on = colons == 2;
        colons = if token.to_string() == ":" {
            colons + 1
        } else {
            0
        };
        if colons == 0 && !goes_on && !path.is_empty() {
            found.push(std::mem::take(&mut path));
        }
        match token {
            TokenTree::Group(group) if goes_on && group.delimiter() == Delimiter::Brace => {
                find_paths(group.stream(), &std::mem::take(&mut path), found);
            }
            TokenTree::Group(group) => find_paths(group.stream(), &[], found),
            // What follows is a new name, and no path.
            TokenTree::Ident(word) if word == "as" && !prefix.is_empty() => drop(tokens.next()),
            TokenTree::Ident(name) if goes_on => path.push(name.to_string()),
            TokenTree::Ident(name) => path = [prefix, &[name.to_string()]].concat(),
            TokenTree::Punct(star) if star.as_char() == '*' && goes_on => path.push("*".into()),
            TokenTree::Punct(star) if star.as_char() == '*' && !prefix.is_empty() => {
                path = [prefix, &["*".into()]].concat()
            }
            _ => {}
        }
    }
    found.extend((!path.is_empty()).then_some(path));
}

/// For each name in the first column of the table under this heading, the names in its last.
fn table(heading: &str) -> BTreeMap<&'static str, Vec<&'static str>> {
    let names = |cell: &'static str| cell.split('`').skip(1).step_by(2).collect::<Vec<_>>();
    let rows = ARCHITECTURE
        .lines()
        .skip_while(|line| !line.starts_with(heading))
        .skip(2)
        .take_while(|line| line.starts_with('|'));
    let mut table = BTreeMap::new();
    for cells in rows.map(|row| row.trim_matches('|').split('|').collect::<Vec<_>>()) {
        table.extend(
            names(cells[0])
                .into_iter()
                .map(|name| (name, names(cells[cells.len() - 1]))),
        );
    }
    table
}

/// Where two modules part, as two neighbours in one folder. `None` if one holds the other.
fn neighbours(from: &[String], to: &[String]) -> Option<(String, String)> {
    let fork = from.iter().zip(to).position(|(one, other)| one != other)?;
    Some((from[..=fork].join("::"), to[..=fork].join("::")))
}

/// The imports that are left once all that lead into no circle, or out of none, are taken away.
fn circles(imports: BTreeSet<(Names, Names)>) -> BTreeSet<(String, String)> {
    let mut left: BTreeSet<_> = imports
        .iter()
        .filter_map(|(from, to)| neighbours(from, to))
        .collect();
    loop {
        let before = left.clone();
        left.retain(|(from, to)| {
            before.iter().any(|(next, _)| next == to) && before.iter().any(|(_, last)| last == from)
        });
        if left == before {
            return left;
        }
    }
}

#[test]
fn each_module_imports_only_what_its_row_allows() {
    let (source, layers, ground) = (
        Source::of_crate(),
        table("| In `src` |"),
        table("| On the ground |"),
    );
    for module in source.code.keys() {
        let layer = module[0].as_str();
        let allowed = layers
            .get(layer)
            .or(ground.get(layer))
            .unwrap_or_else(|| panic!("{layer} has no row"));
        for path in &source.paths[module] {
            let used = path[0].as_str();
            let is_free =
                used == layer || (layers.contains_key(layer) && ground.contains_key(used));
            assert!(
                is_free || allowed.contains(&used),
                "{} uses {}",
                module.join("::"),
                path.join("::")
            );
        }
    }
}

#[test]
fn each_room_of_the_service_uses_only_what_its_row_allows() {
    let (source, rooms) = (Source::of_crate(), table("| In `src/service` |"));
    assert!(rooms.len() > 5);
    let room = |module: &Names| {
        module
            .get(1)
            .filter(|name| module[0] == "service" && rooms.contains_key(name.as_str()))
            .cloned()
    };
    for (from, to) in source
        .imports()
        .into_iter()
        .chain(source.calls_between_rooms())
    {
        if let (true, Some(used)) = (from[0] == "service" && from.len() > 1, room(&to)) {
            let is_allowed = room(&from)
                .is_some_and(|own| own == used || rooms[own.as_str()].contains(&used.as_str()));
            assert!(is_allowed, "{} uses {}", from.join("::"), to.join("::"));
        }
    }
}

#[test]
fn no_files_or_folders_import_each_other_in_a_circle() {
    assert_eq!(circles(Source::of_crate().imports()), BTreeSet::new());
}

#[test]
fn an_import_is_seen_however_it_is_written() {
    for code in [
        "use crate::{store};",
        "use crate :: { web::{self}, store::Db as Other };",
        "use super::super::store::*;",
        "fn f() { format!(\"{}\", crate::store::Db::new()); }",
    ] {
        let files = [
            ("web::page", code),
            ("web", ""),
            ("store", "use crate::web::page::Page;"),
        ];
        let source = Source::new(
            files
                .map(|(name, code)| (name.split("::").map(String::from).collect(), code.into()))
                .into(),
        );
        assert_eq!(circles(source.imports()).len(), 2, "{code}");
    }
}
