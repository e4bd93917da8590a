//! Setting Bevy's one camera to what the interface has framed.

use bevy::camera::visibility::{RenderLayers, VisibilitySystems};
use bevy::camera::{
    CameraMainTextureUsages, CameraOutputMode, CameraProjection, CameraUpdateSystems, ScalingMode,
    SubCameraView,
};
use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::ecs::system::SystemParam;
use bevy::math::Vec3A;
use bevy::prelude::*;
use bevy::render::render_resource::TextureUsages;
use bevy::render::renderer::RenderAdapterInfo;
use bevy::transform::TransformSystems;
use bevy_egui::EguiPostUpdateSet;

use crate::game::platform::{Quality, Settings, graphics};
use crate::game::ui::{NEAR, Screen};

/// What only the view in perspective shows. The overhead view has the default layer.
pub const ROOM_LAYER: RenderLayers = RenderLayers::layer(1);
/// In metres.
const FAR: f32 = 40.0;

/// A perspective whose middle is that of the table's area, and not the window's.
#[derive(Clone, Debug)]
struct OffCentre {
    /// From a tangent to the window's −1 to 1.
    scale: Vec2,
    middle: Vec2,
}

impl CameraProjection for OffCentre {
    fn get_clip_from_view(&self) -> Mat4 {
        Mat4::from_cols(
            Vec4::X * self.scale.x,
            Vec4::Y * self.scale.y,
            (-self.middle).extend(0.0).extend(-1.0),
            Vec4::Z * NEAR,
        )
    }

    fn get_clip_from_view_for_sub(&self, _: &SubCameraView) -> Mat4 {
        self.get_clip_from_view()
    }

    fn update(&mut self, _width: f32, _height: f32) {}

    fn far(&self) -> f32 {
        FAR
    }

    fn get_frustum_corners(&self, near: f32, far: f32) -> [Vec3A; 8] {
        let sides = [[1.0, -1.0], [1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0]];
        std::array::from_fn(|index| {
            let (side, z) = (Vec2::from(sides[index % 4]), [near, far][index / 4]);
            ((side - self.middle) / self.scale * z.abs())
                .extend(z)
                .into()
        })
    }
}

/// The quality of the room: as set, or else by the adapter.
#[derive(SystemParam)]
pub struct Fidelity<'w> {
    settings: Res<'w, Settings>,
    adapter: Res<'w, RenderAdapterInfo>,
}

impl Fidelity<'_> {
    pub fn is_low(&self) -> bool {
        let is_software = graphics::is_software(&self.adapter);
        (self.settings.quality).map_or(is_software, |it| it == Quality::Low)
    }
}

pub fn plugin(app: &mut App) {
    // Each frame starts from a copy of the backdrop.
    let camera = Camera {
        clear_color: ClearColorConfig::None,
        output_mode: CameraOutputMode::Write {
            blend_state: None,
            clear_color: Color::BLACK.into(),
        },
        ..default()
    };
    app.world_mut().spawn((
        Camera2d,
        camera,
        CameraMainTextureUsages::default().with(TextureUsages::COPY_DST),
        Msaa::Off,
        Tonemapping::None,
        RenderLayers::default(),
    ));
    let framing = frame
        .after(EguiPostUpdateSet::EndPass)
        .before(CameraUpdateSystems)
        .before(TransformSystems::Propagate)
        .before(VisibilitySystems::CheckVisibility);
    app.add_systems(PostUpdate, framing);
}

fn frame(
    screen: Res<Screen>,
    fidelity: Fidelity,
    camera: Single<(
        &mut Projection,
        &mut Transform,
        &mut RenderLayers,
        &mut Msaa,
    )>,
) {
    let (mut projection, mut transform, mut layers, mut msaa) = camera.into_inner();
    let window = screen.ctx().content_rect();
    let Some(lens) = screen.lens() else {
        let size = (screen.on_table(window.max) - screen.on_table(window.min)).abs();
        let (width, height) = if screen.is_upright() { size.yx() } else { size }
            .as_vec2()
            .into();
        let scaling_mode = ScalingMode::Fixed { width, height };
        *projection = OrthographicProjection {
            scaling_mode,
            ..OrthographicProjection::default_2d()
        }
        .into();
        *transform =
            Transform::from_translation(screen.on_table(window.center()).as_vec2().extend(0.0))
                .with_rotation(screen.overhead_turn());
        layers.set_if_neq(default());
        // Each of its shaders smooths its own edges.
        msaa.set_if_neq(Msaa::Off);
        return;
    };
    let half = Vec2::new(window.width(), window.height()).max(Vec2::ONE) / 2.0;
    let offset = lens.centre - window.center();
    *projection = Projection::custom(OffCentre {
        scale: lens.focal_length / half,
        middle: Vec2::new(offset.x, -offset.y) / half,
    });
    *transform = Transform::from_translation(lens.eye.position).with_rotation(lens.eye.rotation);
    layers.set_if_neq(ROOM_LAYER);
    msaa.set_if_neq(match fidelity.is_low() {
        true => Msaa::Off,
        false => Msaa::Sample4,
    });
}
