//! The colours, fonts and frames that every screen shares.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{
    Color32, FontData, FontFamily, FontId, Frame, Margin, Shadow, TextStyle, vec2,
};
use bevy_egui::{EguiPrimaryContextPass, egui};

use crate::files::fonts::{BOLD, REGULAR};
use crate::game::platform::Settings;
use crate::game::ui::{Device, Draw, Screen};

pub const BACKDROP: Color32 = Color32::from_rgb(9, 12, 15);
pub const PANEL: Color32 = Color32::from_rgb(17, 21, 26);
pub const CARD: Color32 = Color32::from_rgb(24, 29, 36);
pub const RAISED: Color32 = Color32::from_rgb(38, 45, 55);
pub const LINE: Color32 = Color32::from_rgb(52, 60, 72);
pub const TEXT: Color32 = Color32::from_rgb(234, 232, 225);
pub const MUTED: Color32 = Color32::from_rgb(152, 161, 173);
/// Brass, for what matters most on a screen.
pub const ACCENT: Color32 = Color32::from_rgb(236, 188, 92);
pub const GOOD: Color32 = Color32::from_rgb(104, 208, 144);
pub const BAD: Color32 = Color32::from_rgb(240, 108, 92);
/// The blue of cue chalk.
pub const CHALK: Color32 = Color32::from_rgb(48, 128, 232);

pub const SMALL: f32 = 12.0;
pub const BODY: f32 = 15.0;
pub const LARGE: f32 = 20.0;
pub const TITLE: f32 = 28.0;

/// The least size of anything that a finger presses.
pub const FINGER: f32 = 44.0;
pub const SHEET_MARGIN: f32 = 12.0;
const BUTTON_HEIGHT: f32 = 28.0;
pub const CARD_CORNER: u8 = 14;

const STRONG: &str = "strong";
/// Seconds that egui's own fades and slides take.
const ANIMATION_TIME: f32 = 0.12;

pub fn rgb([red, green, blue]: [u8; 3]) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn strong(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(STRONG.into()))
}

pub fn panel() -> Frame {
    (Frame::new().fill(PANEL)).inner_margin(Margin::symmetric(14, 8))
}

pub fn card() -> Frame {
    let shadow = Shadow {
        offset: [0, 8],
        blur: 32,
        spread: 0,
        color: Color32::from_black_alpha(130),
    };
    let frame = Frame::new().fill(CARD).stroke((1.0, LINE)).shadow(shadow);
    frame.corner_radius(CARD_CORNER).inner_margin(22)
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, limit_motion.run_if(resource_changed::<Settings>))
        .add_systems(EguiPrimaryContextPass, ring_focus.after(Draw::Overlay));
}

pub fn install(ctx: &egui::Context) {
    ctx.set_fonts(fonts());
    ctx.set_theme(egui::Theme::Dark);
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    ctx.all_styles_mut(|style| {
        style.text_styles.extend([
            (TextStyle::Small, regular(SMALL)),
            (TextStyle::Body, regular(BODY)),
            (TextStyle::Button, regular(BODY)),
            (TextStyle::Heading, strong(LARGE)),
        ]);
        style.spacing.item_spacing = vec2(8.0, 7.0);
        style.spacing.button_padding = vec2(12.0, 5.0);
        style.spacing.interact_size.y = BUTTON_HEIGHT;
        style.spacing.slider_rail_height = 5.0;
        style.spacing.icon_width = 18.0;
        style.interaction.selectable_labels = false;
        colour(&mut style.visuals);
    });
}

pub fn size_for(ctx: &egui::Context, fingers: bool) {
    let usual = egui::Style::default();
    ctx.all_styles_mut(|style| {
        let (spacing, interaction) = (&mut style.spacing, &mut style.interaction);
        (spacing.interact_size.y, spacing.scroll) = (BUTTON_HEIGHT, usual.spacing.scroll);
        interaction.interact_radius = usual.interaction.interact_radius;
        if fingers {
            (spacing.interact_size.y, interaction.interact_radius) = (FINGER, FINGER / 4.0);
            // Nothing hovers, so a scroll bar must show by itself that there is more.
            spacing.scroll.dormant_handle_opacity = 0.5;
        }
    });
}

#[cfg(not(target_arch = "wasm32"))]
fn fallback_fonts() -> egui::FontDefinitions {
    egui::FontDefinitions::default()
}

/// A page has none of egui's. It still needs a font apart for the box, since egui takes every
/// letter of the box's font to be missing.
#[cfg(target_arch = "wasm32")]
fn fallback_fonts() -> egui::FontDefinitions {
    const BOX: &str = "MissingLetter";
    let file = FontData::from_static(include_bytes!("../../../assets/fonts/MissingLetter.ttf"));
    let mut fonts = egui::FontDefinitions::empty();
    fonts.font_data.insert(BOX.into(), Arc::new(file));
    fonts.families.extend([
        (FontFamily::Proportional, vec![BOX.into()]),
        (FontFamily::Monospace, vec![REGULAR[0].0.into(), BOX.into()]),
    ]);
    fonts
}

fn fonts() -> egui::FontDefinitions {
    let mut fonts = fallback_fonts();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    for (family, files) in [
        (FontFamily::Proportional, REGULAR),
        (FontFamily::Name(STRONG.into()), BOLD),
    ] {
        let data = files.map(|(name, bytes)| (name.into(), Arc::new(FontData::from_static(bytes))));
        fonts.font_data.extend(data);
        let names = files.map(|(name, _)| name.to_owned());
        fonts
            .families
            .insert(family, [&names[..], &fallbacks].concat());
    }
    fonts
}

fn colour(visuals: &mut egui::Visuals) {
    visuals.panel_fill = PANEL;
    visuals.window_fill = CARD;
    visuals.window_stroke = (1.0, LINE).into();
    visuals.extreme_bg_color = BACKDROP;
    visuals.faint_bg_color = CARD;
    visuals.weak_text_color = Some(MUTED);
    visuals.error_fg_color = BAD;
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = egui::style::HandleShape::Circle;
    visuals.selection.bg_fill = Color32::from_rgb(104, 82, 38);
    visuals.selection.stroke = (1.0, Color32::from_rgb(255, 226, 160)).into();
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for (state, fill) in [
        (&mut widgets.noninteractive, PANEL),
        (&mut widgets.inactive, RAISED),
        (&mut widgets.hovered, LINE),
        (&mut widgets.active, LINE),
        (&mut widgets.open, LINE),
    ] {
        (state.bg_fill, state.weak_bg_fill) = (fill, fill);
        state.fg_stroke = (1.5, TEXT).into();
        state.bg_stroke = egui::Stroke::NONE;
        state.corner_radius = 7.into();
        state.expansion = 0.0;
    }
    widgets.noninteractive.bg_stroke = (1.0, RAISED).into();
}

fn limit_motion(settings: Res<Settings>, screen: Res<Screen>) {
    let seconds = if settings.reduced_motion {
        0.0
    } else {
        ANIMATION_TIME
    };
    (screen.ctx()).all_styles_mut(|style| style.animation_time = seconds);
}

/// Shows where the keyboard or the gamepad is.
fn ring_focus(screen: Res<Screen>, device: Res<Device>) {
    let focused = screen.ctx().memory(egui::Memory::focused);
    if let Some(widget) = focused.and_then(|id| screen.ctx().read_response(id))
        && matches!(*device, Device::Keyboard | Device::Gamepad)
        && widget.interact_rect.is_positive()
    {
        let (rect, side) = (widget.interact_rect.expand(2.0), egui::StrokeKind::Outside);
        (screen.topmost_painter()).rect_stroke(rect, 9, (2.0, ACCENT), side);
    }
}
