//! Who may use whom: the table in `docs/code.md` is true of `src`, and imports form no circle.
//!
//! Code under `#[cfg(test)]` may use anything. A folder and its own `mod.rs` count as one module.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// From the crate's root.
type ItemPath = Vec<String>;
type Graph = BTreeMap<String, BTreeSet<String>>;

fn project(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}

/// Words, `::` and single marks, without comments, strings and characters.
fn tokens(source: &str) -> Vec<&str> {
    let is_word = |mark: char| mark.is_alphanumeric() || mark == '_';
    let (mut tokens, mut rest) = (Vec::new(), source.trim_start());
    while let Some(first) = rest.chars().next() {
        let past = |from: usize, end: &str| from + rest[from..].find(end).unwrap() + end.len();
        let raw = rest.trim_start_matches('b').strip_prefix('r').map(|raw| {
            let text = raw.trim_start_matches('#');
            (raw.len() - text.len(), text)
        });
        let length = if rest.starts_with("//") {
            rest.find('\n').unwrap_or(rest.len())
        } else if rest.starts_with("/*") {
            past(2, "*/")
        } else if let Some((hashes, text)) = raw.filter(|(_, text)| text.starts_with('"')) {
            past(rest.len() - text.len() + 1, &format!("\"{}", "#".repeat(hashes)))
        } else if first == '"' {
            let mut at = 1;
            while rest.as_bytes()[at] != b'"' {
                at += if rest.as_bytes()[at] == b'\\' { 2 } else { 1 };
            }
            at + 1
        } else if rest.starts_with("'\\") {
            past(3, "'")
        } else if let (Some((at, '\'')), '\'') = (rest.char_indices().nth(2), first) {
            at + 1
        } else {
            let length = match first {
                _ if is_word(first) => rest.find(|mark| !is_word(mark)).unwrap_or(rest.len()),
                _ if rest.starts_with("::") => 2,
                _ => first.len_utf8(),
            };
            tokens.push(&rest[..length]);
            length
        };
        rest = rest[length..].trim_start();
    }
    tokens
}

fn without_tests<'a>(mut rest: &[&'a str]) -> Vec<&'a str> {
    let mut kept = Vec::new();
    while let [first, others @ ..] = rest {
        let Some(item) = rest.strip_prefix(&["#", "[", "cfg", "(", "test", ")", "]"]) else {
            kept.push(*first);
            rest = others;
            continue;
        };
        let mut depth = 0;
        let end = item.iter().position(|&token| {
            depth += i32::from("{[(".contains(token)) - i32::from("}])".contains(token));
            depth < 0 || (depth == 0 && matches!(token, ";" | "}"))
        });
        rest = &item[end.unwrap() + 1..];
    }
    kept
}

/// Takes a path or a tree such as `a::{b, c::d}`, and adds each whole path in it.
fn take_paths(rest: &mut &[&str], mut path: ItemPath, paths: &mut Vec<ItemPath>) {
    while let Some(&token) = rest.split_off_first() {
        match token {
            "{" => {
                while rest[0] != "}" {
                    take_paths(rest, path.clone(), paths);
                    *rest = rest.strip_prefix(&[","]).unwrap_or(rest);
                }
                *rest = &rest[1..];
                return;
            }
            "crate" => path.clear(),
            "super" => _ = path.pop(),
            "self" => {}
            name => path.push(name.to_owned()),
        }
        match rest {
            ["::", next, ..] if *next != "<" => *rest = &rest[1..],
            ["as", ..] => {
                *rest = &rest[2..];
                break;
            }
            _ => break,
        }
    }
    paths.push(path);
}

/// The paths that a module's code names, from `use` lines and from inside expressions.
fn paths_in(module: &[String], code: &[&str]) -> Vec<ItemPath> {
    let (mut paths, mut rest) = (Vec::new(), code);
    while !rest.is_empty() {
        match rest {
            ["crate" | "super", "::", ..] => take_paths(&mut rest, module.to_vec(), &mut paths),
            ["use", name, ..] if *name != "<" => {
                rest = &rest[1..];
                take_paths(&mut rest, module.to_vec(), &mut paths);
            }
            _ => rest = &rest[1..],
        }
    }
    paths
}

/// Each module, with the paths that it names.
#[derive(Default)]
struct Modules(BTreeMap<ItemPath, Vec<ItemPath>>);

impl Modules {
    fn of_project() -> Self {
        let mut modules = Self::default();
        modules.add(Vec::new(), &|module| {
            let stem = project("src").join(module.join("/"));
            let files = [stem.join("main.rs"), stem.join("mod.rs"), stem.with_extension("rs")];
            files.iter().find_map(|file| fs::read_to_string(file).ok()).unwrap()
        });
        modules
    }

    fn add(&mut self, module: ItemPath, source_of: &dyn Fn(&[String]) -> String) {
        let source = source_of(&module);
        let code = without_tests(&tokens(&source));
        for declaration in code.windows(3) {
            if let ["mod", name, ";"] = declaration {
                self.add([&module[..], &[name.to_string()]].concat(), source_of);
            }
        }
        self.0.insert(module.clone(), paths_in(&module, &code));
    }

    /// The child of `parent` that a path leads into, directly or through the parent's imports.
    fn child_reached(&self, parent: &[String], path: &[String]) -> Option<String> {
        let child = |path: &[String]| {
            let name = path.strip_prefix(parent)?.first()?;
            self.0.contains_key(&path[..=parent.len()]).then(|| name.clone())
        };
        child(path).or_else(|| {
            let name = path.strip_prefix(parent)?.first();
            self.0[parent].iter().filter(|import| import.last() == name).find_map(|one| child(one))
        })
    }

    /// Which children of a module use which.
    fn uses_among(&self, parent: &[String]) -> Graph {
        let mut graph = Graph::new();
        for (module, paths) in &self.0 {
            if let Some([user, ..]) = module.strip_prefix(parent) {
                let used = paths.iter().filter_map(|path| self.child_reached(parent, path));
                graph.entry(user.clone()).or_default().extend(used.filter(|used| used != user));
            }
        }
        graph
    }

    /// Each as `folder: a -> b -> a`.
    fn circles(&self) -> Vec<String> {
        let circle_in = |parent: &ItemPath| {
            let circle = circle(self.uses_among(parent))?;
            Some(format!("src/{}: {}", parent.join("/"), circle.join(" -> ")))
        };
        self.0.keys().filter_map(circle_in).collect()
    }
}

fn circle(mut graph: Graph) -> Option<Vec<String>> {
    // Once the modules that lead to no circle are gone, any walk ends in one.
    while let Some(leaf) =
        graph.iter().find(|(_, used)| used.is_empty()).map(|(name, _)| name.clone())
    {
        graph.remove(&leaf);
        graph.values_mut().for_each(|used| _ = used.remove(&leaf));
    }
    let mut walk = vec![graph.keys().next()?.clone()];
    loop {
        let next = graph[walk.last()?].first()?.clone();
        let seen_at = walk.iter().position(|name| *name == next);
        walk.push(next);
        if let Some(start) = seen_at {
            return Some(walk.split_off(start));
        }
    }
}

/// The first and the last column of the table whose headings are `Module` and `Uses`.
fn documented() -> Graph {
    let text = fs::read_to_string(project("docs/code.md")).unwrap();
    let is_heading = |line: &&str| line.starts_with("| Module |") && line.ends_with("| Uses |");
    let table = text.lines().skip_while(|line| !is_heading(line)).skip(2);
    let names = |cell: &str| -> BTreeSet<String> {
        cell.split('`').skip(1).step_by(2).map(str::to_owned).collect()
    };
    let row = |line: &str| {
        let cells: Vec<&str> = line.split('|').collect();
        (names(cells[1]).pop_first().unwrap(), names(cells[cells.len() - 2]))
    };
    table.take_while(|line| line.starts_with('|')).map(row).collect()
}

#[test]
fn the_table_lists_every_module_and_exactly_what_it_uses() {
    let (table, code) = (documented(), Modules::of_project().uses_among(&[]));
    let modules: BTreeSet<&String> = table.keys().chain(code.keys()).collect();
    let difference = |module: &String| {
        let (listed, used) = (table.get(module), code.get(module));
        (listed != used).then(|| format!("{module}: the table has {listed:?}, the code {used:?}"))
    };
    let differences: Vec<String> = modules.into_iter().filter_map(difference).collect();
    assert!(differences.is_empty(), "docs/code.md is not true:\n{}", differences.join("\n"));
}

#[test]
fn no_modules_and_no_sibling_files_import_each_other_in_a_circle() {
    let circles = Modules::of_project().circles();
    assert!(circles.is_empty(), "{}", circles.join("\n"));
}

#[test]
fn uses_are_found_in_trees_expressions_and_reexports_but_not_in_comments_strings_or_tests() {
    let mut modules = Modules::default();
    modules.add(Vec::new(), &|module| {
        let source = match module.join("/").as_str() {
            "" => "mod a; mod b; mod c; #[cfg(test)] mod tests;",
            "a" => "mod x; mod y; pub use y::Y; use crate::{b::{self, B as C}};",
            "a/x" => "use super::Y;",
            "a/y" => "fn f() { ['\"', '\\'']; super::x::g::<u8>(); crate::c::h() }",
            "b" => "// crate::a\nconst S: &str = \"\\\" crate::a\"; #[cfg(test)] mod t { use crate::a; }",
            _ => "use std::fmt; const S: &'static str = r#\"\" crate::a\"#;",
        };
        source.to_owned()
    });
    let uses = format!("{:?}", modules.uses_among(&[]));
    assert_eq!(uses, r#"{"a": {"b", "c"}, "b": {}, "c": {}}"#);
    assert_eq!(modules.circles(), ["src/a: x -> y -> x"]);
}
