//! Pages of marks and words, written as a PDF.

use std::error::Error;

use glam::DVec2;
use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use super::block::{Block, Piece, Type};
use super::fonts::{COMPRESSION, Fonts};
use crate::files::diagram::colour::Colour;
use crate::training::real_table::figure::{Mark, Pen};

/// How far along its tangents the handles of a quarter circle lie.
const HANDLE: f64 = 0.5523;
/// From the middle of a figure to its baseline, in the type's size.
const HALF_FIGURE: f64 = 0.36;

/// Each page's zero is `margin` in from its top left corner.
pub(super) fn written(
    title: &str,
    pages: &[Block],
    size: DVec2,
    margin: f64,
    mut fonts: Fonts,
) -> Result<Vec<u8>, Box<dyn Error>> {
    let contents = Vec::from_iter(pages.iter().map(|page| {
        let mut painter = Painter {
            content: Content::new(),
            fonts: &mut fonts,
            zero: DVec2::ZERO,
        };
        (painter.content.set_line_cap(LineCapStyle::ButtCap))
            .set_line_join(LineJoinStyle::RoundJoin);
        for (at, piece) in &page.pieces {
            painter.zero = DVec2::new(margin + at.x, size.y - margin - at.y);
            match piece {
                Piece::Mark(mark) => painter.mark(mark),
                Piece::Words(words, style) => painter.words(DVec2::ZERO, words, *style),
            }
        }
        compress_to_vec_zlib(&painter.content.finish(), COMPRESSION)
    }));
    let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
    let [catalog, tree, about] = [(); 3].map(|()| next.bump());
    let (fonts, mut kids) = (fonts.embed(&mut pdf, &mut next)?, Vec::new());
    for content in &contents {
        let [id, stream] = [(); 2].map(|()| next.bump());
        let mut page = pdf.page(id);
        (page.parent(tree).contents(stream)).media_box(Rect::new(
            0.0,
            0.0,
            size.x as f32,
            size.y as f32,
        ));
        (page.resources().fonts()).pairs(fonts.iter().map(|it| (Name(it.0.as_bytes()), it.1)));
        page.finish();
        pdf.stream(stream, content).filter(Filter::FlateDecode);
        kids.push(id);
    }
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    pdf.catalog(catalog).pages(tree);
    (pdf.document_info(about).title(TextStr(title))).creator(TextStr("Runout"));
    Ok(pdf.finish())
}

struct Painter<'a> {
    content: Content,
    fonts: &'a mut Fonts,
    /// On the page, whose y runs up.
    zero: DVec2,
}

fn shares(colour: Colour) -> [f32; 3] {
    colour.map(|it| f32::from(it) / 255.0)
}

impl Painter<'_> {
    fn on_page(&self, point: DVec2) -> [f32; 2] {
        [self.zero.x + point.x, self.zero.y - point.y].map(|it| (it as f32 * 100.0).round() / 100.0)
    }

    fn mark(&mut self, mark: &Mark) {
        match *mark {
            Mark::Polygon(ref corners, colour) => {
                self.fill_with(colour);
                self.path(corners).fill_nonzero();
            }
            Mark::Disc(centre, radius, colour) => {
                self.fill_with(colour);
                self.circle(centre, radius).fill_nonzero();
            }
            Mark::Ring(centre, radius, pen) => {
                self.stroke_with(pen);
                self.circle(centre, radius).close_and_stroke();
            }
            Mark::Line(ref points, pen) => {
                self.stroke_with(pen);
                self.path(points).stroke();
            }
            Mark::Label(centre, ref words, size, colour) => {
                let start = centre
                    + DVec2::new(
                        -self.fonts.width(words, size, true) / 2.0,
                        HALF_FIGURE * size,
                    );
                self.words(
                    start,
                    words,
                    Type {
                        colour,
                        ..Type::strong(size)
                    },
                );
            }
        }
    }

    fn words(&mut self, start: DVec2, words: &str, style: Type) {
        let [x, y] = self.on_page(start);
        self.fill_with(style.colour);
        self.content.begin_text().next_line(x, y);
        for (font, codes) in self.fonts.encoded(words, style.is_strong) {
            (self
                .content
                .set_font(Name(font.as_bytes()), style.size as f32))
            .show(Str(&codes));
        }
        self.content.end_text();
    }

    fn fill_with(&mut self, colour: Colour) {
        let [red, green, blue] = shares(colour);
        self.content.set_fill_rgb(red, green, blue);
    }

    fn stroke_with(&mut self, pen: Pen) {
        let [red, green, blue] = shares(pen.colour);
        (self.content.set_stroke_rgb(red, green, blue))
            .set_line_width(pen.width as f32)
            .set_dash_pattern(pen.dash.map(|it| it as f32), 0.0);
    }

    fn path(&mut self, points: &[DVec2]) -> &mut Content {
        for (index, &point) in points.iter().enumerate() {
            let [x, y] = self.on_page(point);
            match index {
                0 => self.content.move_to(x, y),
                _ => self.content.line_to(x, y),
            };
        }
        &mut self.content
    }

    fn circle(&mut self, centre: DVec2, radius: f64) -> &mut Content {
        let mut from = DVec2::X * radius;
        self.path(&[centre + from]);
        for _ in 0..4 {
            let to = from.perp();
            let [[a, b], [c, d], [x, y]] =
                [from + to * HANDLE, to + from * HANDLE, to].map(|it| self.on_page(centre + it));
            self.content.cubic_to(a, b, c, d, x, y);
            from = to;
        }
        &mut self.content
    }
}
