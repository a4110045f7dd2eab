//! A document as one HTML page that needs no other file, and prints with its summary on one sheet.

use super::document::{Block, CaseCard, Document, Figure, SummaryStage};
use crate::cube::Diagram;
use crate::draw::text::Fonts;
use crate::draw::view::Palette;
use crate::draw::view::export::{self, escaped};

const STYLE: &str = include_str!("page.css");

pub fn write(document: &Document, palette: &Palette, fonts: &Fonts) -> String {
    let page = Page { palette, fonts };
    let title = escaped(&document.title);
    let link = |(index, block): (usize, &Block)| match block {
        Block::Heading(text) => Some(format!("<a href=\"#s{index}\">{}</a>\n", escaped(text))),
        _ => None,
    };
    let blocks = || document.blocks.iter().enumerate();
    let contents: String = blocks().filter_map(link).collect();
    let body: String = blocks().map(|(index, block)| page.block(index, block)).collect();
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width\">\n<title>{title}</title>\n\
         <style>\n{STYLE}</style>\n</head>\n<body>\n<h1>{title}</h1>\n<nav>\n{contents}</nav>\n\
         {body}</body>\n</html>\n"
    )
}

/// An algorithm whose lines break between its brackets, where they can.
fn grouped(algorithm: &str) -> String {
    let part = |part: &str| match part.split_once(')') {
        Some((inside, rest)) => {
            let (count, rest) = rest.split_at(rest.find(' ').unwrap_or(rest.len()));
            format!("<span>({inside}){count}</span>{rest}")
        }
        None => part.to_owned(),
    };
    escaped(algorithm).split('(').map(part).collect()
}

struct Page<'a> {
    palette: &'a Palette,
    fonts: &'a Fonts,
}

impl Page<'_> {
    fn block(&self, index: usize, block: &Block) -> String {
        match block {
            Block::Heading(text) => format!("<h2 id=\"s{index}\">{}</h2>\n", escaped(text)),
            Block::Subheading(text) => format!("<h3>{}</h3>\n", escaped(text)),
            Block::Paragraph(text) => format!("<p>{}</p>\n", escaped(text)),
            Block::Pictures(figures) => {
                let figures: String = figures.iter().map(|figure| self.figure(figure)).collect();
                format!("<div class=\"pictures\">\n{figures}</div>\n")
            }
            Block::Case(card) => self.card("case", &card.name, &card.diagram, &card.rows()),
            Block::Exercise(one) => self.card("exercise", &one.question, &one.diagram, &one.rows()),
            Block::Summary(stages) => {
                // Rows of four pictures, of which a sheet holds eight at full size.
                let class = match stages.iter().map(|stage| stage.cases.len().div_ceil(4)).sum() {
                    ..=8_usize => "summary",
                    9..=20 => "summary long",
                    _ => "summary dense",
                };
                let stages: String = stages.iter().map(|stage| self.summary(stage)).collect();
                format!("<div class=\"{class}\">\n{stages}</div>\n")
            }
        }
    }

    fn picture(&self, diagram: &Diagram, title: &str) -> String {
        export::diagram_svg(diagram, title, self.palette, self.fonts)
    }

    fn figure(&self, Figure { diagram, caption }: &Figure) -> String {
        let words = match caption.split_once(": ").filter(|_| diagram.turn.is_some()) {
            Some((word, meaning)) => format!("<code>{}</code>{}", escaped(word), escaped(meaning)),
            None => escaped(caption),
        };
        let picture = self.picture(diagram, caption);
        format!("<figure>{picture}<figcaption>{words}</figcaption></figure>\n")
    }

    fn card(&self, class: &str, title: &str, diagram: &Diagram, rows: &[(&str, &str)]) -> String {
        let row = |&(label, text): &(&str, &str)| match label {
            CaseCard::ALGORITHM => {
                format!("<dt>{label}</dt><dd><code>{}</code></dd>\n", grouped(text))
            }
            _ => format!("<dt>{label}</dt><dd>{}</dd>\n", escaped(text)),
        };
        format!(
            "<section class=\"card {class}\">{}<div><h3>{}</h3>\n<dl>\n{}</dl></div></section>\n",
            self.picture(diagram, title),
            escaped(title),
            rows.iter().map(row).collect::<String>()
        )
    }

    fn summary(&self, SummaryStage { title, aim, cases }: &SummaryStage) -> String {
        let item = |card: &CaseCard| {
            let (name, algorithm) = (escaped(&card.name), grouped(&card.algorithm));
            let more = if card.then.is_some() { "then look again" } else { "" };
            let picture = self.picture(&card.diagram, &card.name);
            format!("<li>{picture}<div>{name}<code>{algorithm}</code>{more}</div></li>\n")
        };
        let items: String = cases.iter().map(item).collect();
        format!("<h3>{} <span>{}</span></h3>\n<ul>\n{items}</ul>\n", escaped(title), escaped(aim))
    }
}
