//! No line of Chinese may begin with closing punctuation. egui knows only some of those marks, so
//! the others are moved to the end of the line above, where they hang in the margin.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{Context, Galley, LayerId, Shape, layers::ShapeIdx, text::LayoutJob, vec2};

use crate::game::platform::Language;
use crate::game::ui::{Screen, Text};

const CLOSING: &str = "，。、：；？！）》」】”’…·";
/// How far a mark may hang past its widget, in points.
const OVERHANG: f32 = 10.0;

pub(super) fn hang_punctuation(screen: Res<Screen>, text: Res<Text>) {
    if text.language != Language::Chinese {
        return;
    }
    let ctx = screen.ctx();
    let mut layers = ctx.memory(|memory| Vec::from_iter(memory.layer_ids()));
    layers.extend([LayerId::background(), screen.topmost_painter().layer_id()]);
    for layer in layers {
        for (index, galley) in badly_broken(ctx, layer) {
            let mended = ctx.fonts_mut(|fonts| fonts.layout_job(rebroken(&galley)));
            ctx.graphics_mut(|graphics| {
                graphics.entry(layer).mutate_shape(index, |clipped| {
                    clipped.clip_rect = clipped.clip_rect.expand2(vec2(OVERHANG, 0.0));
                    if let Shape::Text(shape) = &mut clipped.shape {
                        shape.galley = mended;
                    }
                });
            });
        }
    }
}

fn badly_broken(ctx: &Context, layer: LayerId) -> Vec<(ShapeIdx, Arc<Galley>)> {
    ctx.graphics(|graphics| {
        let shapes = graphics
            .get(layer)
            .into_iter()
            .flat_map(|it| it.all_entries());
        let found = shapes
            .enumerate()
            .filter_map(|(index, it)| match &it.shape {
                Shape::Text(text) if is_badly_broken(&text.galley) => {
                    Some((ShapeIdx(index), text.galley.clone()))
                }
                _ => None,
            });
        found.collect()
    })
}

fn is_badly_broken(galley: &Galley) -> bool {
    let mut later_rows = galley.rows.iter().skip(1);
    later_rows.any(|row| {
        row.glyphs
            .first()
            .is_some_and(|it| CLOSING.contains(it.chr))
    }) && galley.job.sections.len() == 1
}

fn rebroken(galley: &Galley) -> LayoutJob {
    let mut words = String::new();
    for row in &galley.rows {
        let line = row.text();
        let rest = line.trim_start_matches(|it| CLOSING.contains(it));
        words.push_str(&line[..line.len() - rest.len()]);
        if !words.is_empty() && !rest.is_empty() {
            words.push('\n');
        }
        words.push_str(rest.trim_start());
    }
    LayoutJob {
        halign: galley.job.halign,
        ..LayoutJob::single_section(words, galley.job.sections[0].format.clone())
    }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::Color32;

    use super::*;
    use crate::game::ui::theme;

    #[test]
    fn at_no_width_does_a_line_begin_with_a_comma_and_no_line_is_added() {
        let (ctx, words) = (
            Context::default(),
            "袋口小，灯光亮，没有人会连错两次！真的：",
        );
        theme::install(&ctx);
        let mut mended = 0;
        let mut output = ctx.run_ui(default(), |ui| {
            for width in (40..200_u8).step_by(5) {
                let (font, ink) = (theme::regular(theme::BODY), Color32::WHITE);
                let laid = ui.painter().layout(words.into(), font, ink, width.into());
                let again = ui.painter().layout_job(rebroken(&laid));
                mended += usize::from(is_badly_broken(&laid));
                assert!(!is_badly_broken(&again) && again.rows.len() <= laid.rows.len());
                assert_eq!(again.text().replace('\n', ""), words);
            }
        });
        output.textures_delta.clear();
        assert!(mended > 0);
    }
}
