//! The room at a lower resolution, for a slow adapter while the eye moves. Balls, marks and text
//! are drawn over it in full.

use bevy::core_pipeline::FullscreenShader;
use bevy::core_pipeline::core_2d::CORE_2D_DEPTH_FORMAT;
use bevy::prelude::*;
use bevy::render::render_phase::TrackedRenderPass;
use bevy::render::render_resource::binding_types::{sampler, texture_2d};
use bevy::render::render_resource::{
    BindGroup, BindGroupEntries, BindGroupLayoutDescriptor, BindGroupLayoutEntries,
    CachedRenderPipelineId, CompareFunction, DepthStencilState, FilterMode, FragmentState,
    PipelineCache, RenderPipeline, RenderPipelineDescriptor, SamplerBindingType, SamplerDescriptor,
    ShaderStages, TextureFormat, TextureSampleType, TextureView,
};
use bevy::render::renderer::RenderDevice;
use bevy::render::view::ExtractedView;
use bevy::render::{Render, RenderApp, RenderSystems};

use super::BackdropRequest;
use super::surface::{Surface, texture};

/// Of the window's width and height.
const SCALE: f32 = 0.5;

#[derive(Resource)]
struct Enlarger {
    layout: BindGroupLayoutDescriptor,
    pipeline: CachedRenderPipelineId,
}

pub(super) struct Draft {
    pub full_size: UVec2,
    size: UVec2,
    colour: TextureView,
    depth: TextureView,
    bindings: BindGroup,
}

pub(super) fn plugin(app: &mut App) {
    let is_wanted = |request: Res<BackdropRequest>| request.is_draft;
    let prepare = prepare_enlarger
        .run_if(not(resource_exists::<Enlarger>).and_then(is_wanted))
        .in_set(RenderSystems::Prepare);
    app.sub_app_mut(RenderApp).add_systems(Render, prepare);
}

fn prepare_enlarger(
    views: Query<&ExtractedView, With<Camera2d>>,
    pipelines: Res<PipelineCache>,
    full_screen: Res<FullscreenShader>,
    assets: Res<AssetServer>,
    mut commands: Commands,
) {
    let Some(view) = views.iter().next() else {
        return;
    };
    // OpenGL reads a depth only as a plain number.
    let entries = (
        texture_2d(TextureSampleType::Float { filterable: true }),
        sampler(SamplerBindingType::Filtering),
        texture_2d(TextureSampleType::Float { filterable: false }),
    );
    let entries = BindGroupLayoutEntries::sequential(ShaderStages::FRAGMENT, entries);
    let layout = BindGroupLayoutDescriptor::new("draft", &entries);
    let pipeline = pipelines.queue_render_pipeline(RenderPipelineDescriptor {
        layout: vec![layout.clone()],
        vertex: full_screen.to_vertex_state(),
        fragment: Some(FragmentState {
            shader: assets.load("embedded://shaders/enlarge.wgsl"),
            targets: vec![Some(view.target_format.into())],
            ..default()
        }),
        depth_stencil: Some(DepthStencilState {
            format: CORE_2D_DEPTH_FORMAT,
            depth_write_enabled: Some(true),
            depth_compare: Some(CompareFunction::Always),
            stencil: default(),
            bias: default(),
        }),
        ..default()
    });
    commands.insert_resource(Enlarger { layout, pipeline });
}

fn pipeline(world: &World) -> Option<&RenderPipeline> {
    let id = world.get_resource::<Enlarger>()?.pipeline;
    world.resource::<PipelineCache>().get_render_pipeline(id)
}

impl Draft {
    pub fn is_ready(world: &World) -> bool {
        pipeline(world).is_some()
    }

    pub fn new(world: &World, full_size: UVec2, format: TextureFormat) -> Self {
        let device = world.resource::<RenderDevice>();
        let size = (full_size.as_vec2() * SCALE).ceil().as_uvec2();
        let [colour, depth] = [format, CORE_2D_DEPTH_FORMAT]
            .map(|format| texture(device, size, format).create_view(&default()));
        let smooth = device.create_sampler(&SamplerDescriptor {
            mag_filter: FilterMode::Linear,
            min_filter: FilterMode::Linear,
            ..default()
        });
        let layout = &world.resource::<Enlarger>().layout;
        let layout = (world.resource::<PipelineCache>()).get_bind_group_layout(layout);
        let entries = BindGroupEntries::sequential((&colour, &smooth, &depth));
        Self {
            bindings: device.create_bind_group(None, &layout, &entries),
            full_size,
            size,
            colour,
            depth,
        }
    }

    /// With all that the window's `area` is enlarged from.
    pub fn surface(&self, area: URect) -> Surface<'_> {
        let [min, max] = [area.min, area.max].map(|it| it * self.size / self.full_size);
        Surface {
            colour: &self.colour,
            resolved: None,
            depth: &self.depth,
            area: URect {
                min: min.saturating_sub(UVec2::ONE),
                max: (max + 2).min(self.size),
            },
        }
    }

    pub fn enlarge<'a>(&'a self, world: &'a World, pass: &mut TrackedRenderPass<'a>) {
        if let Some(pipeline) = pipeline(world) {
            pass.set_render_pipeline(pipeline);
            pass.set_bind_group(0, &self.bindings, &[]);
            pass.draw(0..3, 0..1);
        }
    }
}
