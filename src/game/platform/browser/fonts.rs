//! The Chinese fonts are a third of the game's size, and are fetched once there is text that needs them.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use bevy::tasks::{IoTaskPool, Task};
use bevy_egui::egui::{FontData, FontFamily, FontId, Shape};
use bevy_egui::{EguiContext, EguiFullOutput, EguiPostUpdateSet, egui};
use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::files::fonts::{FETCHED, FETCHED_NAMES};
use crate::game::platform::Wake;

/// After a fetch has failed, as it does offline.
const RETRY_AFTER: Duration = Duration::from_secs(20);

#[wasm_bindgen(raw_module = "./assets.js")]
extern "C" {
    #[wasm_bindgen(js_name = fetchFont)]
    fn fetch_font(name: &str) -> Promise;
}

#[derive(Resource, Default)]
pub(super) struct ChineseFonts {
    fetching: Option<Task<Option<[Vec<u8>; 2]>>>,
    not_before: Duration,
}

impl ChineseFonts {
    pub fn are_on_their_way(&self) -> bool {
        self.fetching.is_some()
    }
}

pub(super) fn plugin(app: &mut App) {
    let fetch = fetch_if_needed
        .run_if(|| FETCHED.get().is_none())
        .after(EguiPostUpdateSet::EndPass)
        .before(EguiPostUpdateSet::ProcessOutput);
    app.init_resource::<ChineseFonts>()
        .add_systems(PostUpdate, fetch);
}

fn fetch_if_needed(
    egui: Single<(&mut EguiContext, &EguiFullOutput)>,
    time: Res<Time<Real>>,
    mut fonts: ResMut<ChineseFonts>,
    mut wake: ResMut<Wake>,
) {
    let (mut ctx, output) = egui.into_inner();
    let ctx = ctx.get_mut();
    let mut shapes = output.0.iter().flat_map(|it| &it.shapes);
    if fonts.fetching.is_none()
        && time.elapsed() >= fonts.not_before
        && shapes.any(|it| lacks_a_letter(ctx, &it.shape))
    {
        fonts.fetching = Some(IoTaskPool::get().spawn_local(fetch()));
    }
    match wake.collect(&mut fonts.fetching) {
        Some(Some(files)) => install(ctx, FETCHED.get_or_init(|| files)),
        Some(None) => fonts.not_before = time.elapsed() + RETRY_AFTER,
        None => {}
    }
}

fn lacks_a_letter(ctx: &egui::Context, shape: &Shape) -> bool {
    let is_missing = |letter| !ctx.fonts_mut(|it| it.has_glyph(&FontId::default(), letter));
    match shape {
        Shape::Vec(shapes) => shapes.iter().any(|it| lacks_a_letter(ctx, it)),
        Shape::Text(text) => {
            (text.galley.text().chars()).any(|it| !it.is_ascii() && is_missing(it))
        }
        _ => false,
    }
}

async fn fetch() -> Option<[Vec<u8>; 2]> {
    let [regular, bold] = FETCHED_NAMES.map(|name| JsFuture::from(fetch_font(name)));
    let files = [regular.await.ok()?, bold.await.ok()?];
    Some(files.map(|it| Uint8Array::new(&it).to_vec()))
}

/// Each follows the Latin font of its weight, as on the desktop.
fn install(ctx: &egui::Context, files: &'static [Vec<u8>; 2]) {
    let mut fonts = ctx.fonts(|it| it.definitions().clone());
    for (name, bytes) in FETCHED_NAMES.into_iter().zip(files) {
        (fonts.font_data).insert(name.into(), Arc::new(FontData::from_static(bytes)));
    }
    for (family, names) in &mut fonts.families {
        match family {
            FontFamily::Proportional => names.insert(1, FETCHED_NAMES[0].into()),
            FontFamily::Name(_) => names.insert(1, FETCHED_NAMES[1].into()),
            FontFamily::Monospace => {}
        }
    }
    ctx.set_fonts(fonts);
}
