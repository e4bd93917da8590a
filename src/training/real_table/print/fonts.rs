//! The game's fonts in a PDF: measured for laying out, and then embedded with only the glyphs in use.

use std::collections::BTreeMap;
use std::error::Error;

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, Str};
use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, GlyphId, MetadataProvider, Tag};
use subsetter::GlyphRemapper;

use crate::files::fonts::of_weight;

pub(super) const COMPRESSION: u8 = 6;
const IDENTITY: SystemInfo = SystemInfo {
    registry: Str(b"Adobe"),
    ordering: Str(b"Identity"),
    supplement: 0,
};
/// A line does not begin with these.
const CLOSING: &str = "，。、：；？！）》」】％·";

struct Face {
    name: &'static str,
    bytes: &'static [u8],
    font: FontRef<'static>,
    is_strong: bool,
    subset: GlyphRemapper,
    /// By the glyph's number in the subset.
    used: BTreeMap<u16, (char, f32)>,
}

pub(super) struct Fonts(Vec<Face>);

impl Fonts {
    pub fn new() -> Self {
        let weight = |is_strong| of_weight(is_strong).map(move |it| (it, is_strong));
        let files = weight(false).chain(weight(true));
        let face = |((name, bytes), is_strong)| {
            let font = FontRef::new(bytes).ok()?;
            Some(Face {
                name,
                bytes,
                font,
                is_strong,
                subset: GlyphRemapper::new(),
                used: BTreeMap::new(),
            })
        };
        Self(files.filter_map(face).collect())
    }

    /// The face that has it, its glyph, and its width in thousandths of the type's size. A letter
    /// that no face has is a box.
    fn find(&self, letter: char, is_strong: bool) -> (usize, GlyphId, f32) {
        let mut faces = self
            .0
            .iter()
            .enumerate()
            .filter(|it| it.1.is_strong == is_strong);
        let found = faces.find_map(|(index, face)| Some((index, face.font.charmap().map(letter)?)));
        let (face, glyph) = found.unwrap_or((0, GlyphId::NOTDEF));
        let metrics = self.0[face]
            .font
            .glyph_metrics(Size::new(1000.0), LocationRef::default());
        (
            face,
            glyph,
            metrics.advance_width(glyph).unwrap_or_default(),
        )
    }

    pub fn width(&self, words: &str, size: f64, is_strong: bool) -> f64 {
        let thousandths: f32 = words.chars().map(|it| self.find(it, is_strong).2).sum();
        size * f64::from(thousandths) / 1000.0
    }

    /// Breaks at a space or beside a Chinese character, and within a word only if it fills a line.
    pub fn wrapped(&self, words: &str, size: f64, is_strong: bool, width: f64) -> Vec<String> {
        let mut lines = Vec::new();
        for paragraph in words.lines() {
            let (mut line, mut filled, mut last_break) = (String::new(), 0.0, 0);
            for letter in paragraph
                .chars()
                .map(|it| if it.is_control() { ' ' } else { it })
            {
                let (before, is_wide) = (line.chars().next_back().unwrap_or('（'), |it| {
                    it >= '\u{2e80}'
                });
                if (before == ' ' || is_wide(before) || is_wide(letter))
                    && !CLOSING.contains(letter)
                    && before != '（'
                {
                    last_break = line.len();
                }
                let own = size * f64::from(self.find(letter, is_strong).2) / 1000.0;
                if filled + own > width && letter != ' ' {
                    let rest = line.split_off(if last_break > 0 {
                        last_break
                    } else {
                        line.len()
                    });
                    lines.push(std::mem::replace(&mut line, rest));
                    (filled, last_break) = (self.width(&line, size, is_strong), 0);
                }
                line.push(letter);
                filled += own;
            }
            lines.push(line);
        }
        lines
    }

    /// Runs of glyphs as a page shows them, each with the name of its font.
    pub fn encoded(&mut self, words: &str, is_strong: bool) -> Vec<(&'static str, Vec<u8>)> {
        let mut runs: Vec<(&str, Vec<u8>)> = Vec::new();
        for letter in words.chars() {
            let (face, glyph, width) = self.find(letter, is_strong);
            let face = &mut self.0[face];
            let code = face.subset.remap(glyph.to_u32() as u16);
            face.used.insert(code, (letter, width));
            match runs.last_mut() {
                Some((name, codes)) if *name == face.name => codes.extend(code.to_be_bytes()),
                _ => runs.push((face.name, code.to_be_bytes().into())),
            }
        }
        runs
    }

    /// Writes those that have been used, and returns each with its name.
    pub fn embed(
        &self,
        pdf: &mut Pdf,
        next: &mut Ref,
    ) -> Result<Vec<(&'static str, Ref)>, Box<dyn Error>> {
        let used = self.0.iter().filter(|it| !it.used.is_empty());
        used.map(|face| Ok((face.name, face.embed(pdf, next)?)))
            .collect()
    }
}

impl Face {
    fn embed(&self, pdf: &mut Pdf, next: &mut Ref) -> Result<Ref, Box<dyn Error>> {
        let [font, glyphs, descriptor, file, to_unicode] = [(); 5].map(|()| next.bump());
        let subset = subsetter::subset(self.bytes, 0, &self.subset).map_err(|it| it.to_string())?;
        let outlines = (FontRef::new(&subset).ok()).and_then(|it| it.table_data(Tag::new(b"CFF ")));
        let outlines = compress_to_vec_zlib(
            outlines.ok_or("a font has no outlines")?.as_bytes(),
            COMPRESSION,
        );
        // Six capitals mark a subset, and tell it from others of the same font.
        let checksum = crc32fast::hash(&subset);
        let tag = String::from_iter(
            (0..6).map(|it| char::from(b'A' + (checksum >> (4 * it) & 15) as u8)),
        );
        let name = format!("{tag}+{}", self.name);
        let name = Name(name.as_bytes());

        (pdf.type0_font(font).base_font(name))
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(to_unicode);
        let mut cid_font = pdf.cid_font(glyphs);
        (cid_font.subtype(CidFontType::Type0).base_font(name))
            .system_info(IDENTITY)
            .font_descriptor(descriptor);
        let (mut widths, mut letters) = (
            cid_font.widths(),
            UnicodeCmap::new(Name(b"Letters"), IDENTITY),
        );
        for (&code, &(letter, width)) in &self.used {
            widths.consecutive(code, [width]);
            letters.pair(code, letter);
        }
        widths.finish();
        cid_font.finish();
        let metrics = self.font.metrics(Size::new(1000.0), LocationRef::default());
        let bounds = metrics.bounds.unwrap_or_default();
        (pdf.font_descriptor(descriptor).name(name))
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(
                bounds.x_min,
                bounds.y_min,
                bounds.x_max,
                bounds.y_max,
            ))
            .italic_angle(0.0)
            .ascent(metrics.ascent)
            .descent(metrics.descent)
            .cap_height(metrics.cap_height.unwrap_or(metrics.ascent))
            .stem_v(80.0)
            .font_file3(file);
        (pdf.stream(file, &outlines).filter(Filter::FlateDecode))
            .pair(Name(b"Subtype"), Name(b"CIDFontType0C"));
        pdf.cmap(to_unicode, &letters.finish());
        Ok(font)
    }
}
